"""Drawing the pictures of messages, and doing without them."""
