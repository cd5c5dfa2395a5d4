package server

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// virtualInterfaces start the names of networks that a phone cannot reach.
var virtualInterfaces = []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman", "tun", "utun", "tap", "wg", "tailscale", "zt"}

type interfaceAddress struct {
	name string
	addr netip.Addr
}

// LANAddress returns the address at which a phone on the same Wi-Fi is most
// likely to find this machine. It sends nothing.
func LANAddress() (netip.Addr, bool) {
	var candidates []interfaceAddress
	interfaces, _ := net.Interfaces()
	for _, device := range interfaces {
		if device.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				candidates = append(candidates, interfaceAddress{device.Name, prefix.Addr()})
			}
		}
	}
	return bestLANAddress(candidates)
}

func bestLANAddress(candidates []interfaceAddress) (netip.Addr, bool) {
	candidates = slices.DeleteFunc(candidates, func(c interfaceAddress) bool { return !c.addr.IsGlobalUnicast() })
	if len(candidates) == 0 {
		return netip.Addr{}, false
	}
	return slices.MinFunc(candidates, func(a, b interfaceAddress) int { return cmp.Compare(a.doubt(), b.doubt()) }).addr, true
}

// doubt is 0 for what a home router hands out, and higher the less it looks like that.
func (c interfaceAddress) doubt() int {
	switch name := strings.ToLower(c.name); {
	case slices.ContainsFunc(virtualInterfaces, func(prefix string) bool { return strings.HasPrefix(name, prefix) }):
		return 4
	case !c.addr.Is4():
		return 3
	case !c.addr.IsPrivate():
		return 2
	case c.addr.As4()[0] != 192:
		return 1
	}
	return 0
}
