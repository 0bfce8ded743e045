"""Every shape on the wire, defined once. The JSON Schema and the client's types come from here."""
