"""What a request comes to under the rules: plan, cast and odds. No I/O."""
