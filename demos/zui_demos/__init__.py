"""The demos that `zui-demo` runs."""
