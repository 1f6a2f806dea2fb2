"""This computer's addresses, with the one that phones are likeliest to reach first."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

NOBODY_CAME = (
    "Nobody has arrived? Phones must be on the same Wi-Fi as this computer, with no VPN. "
    "Let Playtest Builder (or Python) through this computer's firewall. "
    "Guest, school and hotel Wi-Fi often keep devices apart: join one phone's hotspot instead."
)
NO_NETWORK = "This computer is on no network, so no phone can reach it. Join a Wi-Fi or a hotspot."
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|tap|tun|utun|veth|virbr|vmnet|vboxnet|wg|zt)"
    r"|hyper-v|tailscale|virtual|vmware|vpn|wsl",
    re.IGNORECASE,
)


class Address(NamedTuple):
    ip: str
    name: str = ""
    """Of its adapter."""
    is_wifi: bool = False
    is_virtual: bool = False

    @property
    def is_this_computer_only(self) -> bool:
        return IPv4Address(self.ip).is_loopback

    @property
    def label(self) -> str:
        return f"{self.ip} ({'this computer only' if self.is_this_computer_only else self.name})"


def ranked(addresses: list[Address]) -> list[Address]:
    def rank(address: Address) -> tuple[bool, ...]:
        ip, is_virtual = (
            IPv4Address(address.ip),
            address.is_virtual or _VIRTUAL.search(address.name),
        )
        return (
            ip.is_loopback,
            ip.is_link_local,
            bool(is_virtual),
            not ip.is_private,
            not address.is_wifi,
        )

    return sorted(addresses, key=rank)


def found() -> list[Address]:
    """Asked of the system, so nothing is sent."""
    flags, kinds = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    addresses = [
        Address(
            entry.ip().toString(),
            adapter.humanReadableName(),
            adapter.type() == kinds.Wifi,
            adapter.type() == kinds.Virtual or bool(adapter.flags() & flags.IsPointToPoint),
        )
        for adapter in QNetworkInterface.allInterfaces()
        if adapter.flags() & flags.IsRunning
        for entry in adapter.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
    return ranked(addresses) or [Address("127.0.0.1")]
