"""The addresses at which guests can reach this machine, found without contacting anybody."""

import re
import subprocess
import sys
from ipaddress import IPv4Address, ip_address, ip_interface
from pathlib import Path

import ifaddr

from bluffhouse.server.config import Config

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
# An adapter's name is a short word on Linux and macOS, and its maker's description on Windows.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|nordlynx)|vpn|tunnel|wintun|wireguard|tailscale|zerotier"
    r"|anyconnect|pangp|fortinet|hamachi",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|vmnet|vbox|vnic)|virtual|vmware|hyper-v",
    re.IGNORECASE,
)
_LINUX_DEFAULT_ROUTE = re.compile(r"^\S+\s+0{8}\s+(\w{8})(?:\s+\w+){4}\s+0{8}\s", re.MULTILINE)
_NETSTAT_DEFAULT_ROUTE = re.compile(
    rb"^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+(\d+(?:\.\d+){3})\s", re.MULTILINE
)


def lan_addresses() -> list[str]:
    """The likeliest to be the party's Wi-Fi first: that is the network with a router on it."""
    routers, found = _routers(), []
    for adapter in ifaddr.get_adapters():
        is_tunnel = bool(_TUNNEL.search(adapter.nice_name))
        is_virtual = is_tunnel or bool(_VIRTUAL.search(adapter.nice_name))
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254.")):
                network = ip_interface((ip.ip, ip.network_prefix)).network
                is_routed = not is_tunnel and any(router in network for router in routers)
                found.append((not is_routed, is_virtual, not ip.ip.startswith("192.168."), ip.ip))
    return [address for *_, address in sorted(found)]


def _routers() -> list[IPv4Address]:
    """The gateways of the default routes. Where the system will not tell, names alone decide."""
    try:
        if sys.platform == "linux":
            found = _LINUX_DEFAULT_ROUTE.findall(Path("/proc/net/route").read_text())
            return [IPv4Address(int(each, 16).to_bytes(4, sys.byteorder)) for each in found]
        routes = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5).stdout
        return [IPv4Address(each.decode()) for each in _NETSTAT_DEFAULT_ROUTE.findall(routes)]
    except (OSError, subprocess.TimeoutExpired):
        return []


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
