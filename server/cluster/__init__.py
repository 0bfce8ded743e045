"""Several nodes. PostgreSQL says who runs a room; Redis only carries messages between them."""
