from django.conf import settings

_PATIENCE = 2  # seconds


def redis_fault() -> str | None:
    """Why Redis cannot be used, where the settings name one."""
    if not settings.REDIS_URL:
        return None
    from redis import Redis, RedisError  # only the `server` extra installs it

    try:
        with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=_PATIENCE, socket_timeout=_PATIENCE) as redis:
            redis.ping()
    except RedisError as error:
        return str(error) or type(error).__name__
    return None
