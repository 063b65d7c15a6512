"""Rolling a defence, and giving first aid."""
