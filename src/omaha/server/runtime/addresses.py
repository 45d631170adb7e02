"""Listening, and the addresses at which people can reach this server."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

from omaha.errors import Refused
from omaha.server.runtime.config import Config


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=4096, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, OverflowError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else port - 1
            raise Refused("port_in_use", port=str(port), other=f"{option} {other}") from None
        cause = os.strerror(code) if code and code > 0 else str(error)
        raise Refused("cannot_listen", address=f"{host}:{port}", cause=cause) from None
    # Connections inherit these, which bound what the system keeps for a peer that stops reading.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 128 * 1024)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def own_url(config: Config) -> str:
    """The address to open on this machine."""
    return _url("127.0.0.1" if is_everywhere(config.host) else config.host, config.port)


def friends_url(config: Config) -> str | None:
    """The address to open on another device, if there is one."""
    if config.public_url:
        return config.public_url
    host = _network_address() if is_everywhere(config.host) else config.host
    return None if host is None or is_loopback(host) else _url(host, config.port)


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def is_loopback(host: str) -> bool:
    address = as_ip(host)
    return address.is_loopback if address else host.rpartition(".")[2] == "localhost"


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str | None:
    # Connecting a UDP socket sends nothing: it only asks the system which way packets would go.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # an address reserved for examples
        except OSError:
            return None
        return str(probe.getsockname()[0])
