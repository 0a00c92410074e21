//! Which addresses a webhook may go to. Any board's owner can add one, and must not reach what only the server can.

use std::{
    net::{IpAddr, Ipv4Addr},
    sync::LazyLock,
};

use ipnet::IpNet;

/// From IANA's registries of special-purpose addresses. Of IPv6, only 2000::/3 is public at all.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let networks = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
                    192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 \
                    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    networks.split(' ').map(|network| network.parse().expect("it is a network")).collect()
});

/// `named` are the networks that the operator has allowed.
pub fn may_be_called(address: IpAddr, named: &[IpNet]) -> bool {
    let address = match address.to_canonical() {
        // NAT64 leads to the IPv4 address at its end.
        IpAddr::V6(address) if address.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
            Ipv4Addr::from_bits(address.to_bits() as u32).into()
        }
        address => address,
    };
    let is_in = |networks: &[IpNet]| networks.iter().any(|network| network.contains(&address));
    is_in(named) || !is_in(&NOT_PUBLIC)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_public_addresses_and_those_that_the_operator_names_may_be_called() {
        let allowed = |address: &str, named: &[IpNet]| may_be_called(address.parse().unwrap(), named);
        let not_public = "0.0.0.0 127.0.0.1 127.8.8.8 10.1.2.3 172.31.255.255 192.168.0.1 169.254.169.254 100.100.100.200 \
                          224.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1 fe80::1 fd00::1 ff02::1 \
                          64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1";
        for address in not_public.split(' ') {
            assert!(!allowed(address, &[]), "{address}");
        }
        for address in ["1.2.3.4", "172.32.0.1", "100.128.0.1", "::ffff:1.2.3.4", "64:ff9b::102:304", "2400::1"] {
            assert!(allowed(address, &[]), "{address}");
        }
        let named = ["10.1.0.0/16".parse().unwrap()];
        assert!(allowed("10.1.2.3", &named) && allowed("::ffff:10.1.2.3", &named) && !allowed("10.2.0.1", &named));
    }
}
