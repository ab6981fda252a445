"""Production, pull requests and `make diff`, through make. `make test-deployment` runs it."""
