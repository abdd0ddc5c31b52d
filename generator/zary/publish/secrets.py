"""The secrets that publishing needs, by the names that they have in the keyring."""

from zary.audience.logins import Secret
from zary.model.site import Deploy


def deploy_secret(deploy: Deploy) -> Secret:
    return Secret("ZARY_DEPLOY_PASSWORD", deploy.user or deploy.host, deploy.host)


def telegram_secret(channel: str) -> Secret:
    return Secret("ZARY_TELEGRAM_TOKEN", channel, "telegram")
