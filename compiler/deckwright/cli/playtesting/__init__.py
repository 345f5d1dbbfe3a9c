"""Runs bot games on every core, and reports them."""
