"""Takes commands for rooms, and publishes views of them."""
