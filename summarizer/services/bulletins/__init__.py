"""Several stories that go out as one."""
