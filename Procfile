web: python -m server serve --host 0.0.0.0 --trusted-proxies private
