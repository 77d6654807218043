"""The addresses at which guests can reach this machine, found without contacting anybody."""

from ipaddress import ip_address

import ifaddr

from bluffhouse.server.config import Config

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def lan_addresses() -> list[str]:
    """The likeliest to be the party's Wi-Fi first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def is_this_machine(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def hosts(config: Config) -> list[str]:
    """Where the server can be reached, the best for guests first."""
    return [*lan_addresses(), "127.0.0.1"] if config.host in _EVERY_INTERFACE else [config.host]


def url(config: Config, host: str) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"{'https' if config.https else 'http'}://{host}:{config.port}"
