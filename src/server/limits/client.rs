//! Who a limit applies to.

use std::net::{IpAddr, Ipv6Addr};

/// The first 64 bits of an IPv6 address.
const NETWORK_BITS: u128 = u128::MAX << 64;

/// An IPv4 address, or an IPv6 network: a home is given a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V6(address) => {
                let network = address.to_bits() & NETWORK_BITS;
                Self(Ipv6Addr::from_bits(network).into())
            }
            ipv4 => Self(ipv4),
        }
    }
}
