//! One stable sort for all the places where speed hardly matters.
//!
//! The standard sorts are compiled anew for each type and key, at some 5 KB apiece, which the web
//! page has to download. This one is compiled once.

use std::cmp::Ordering;

pub(crate) fn by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let unsorted = items.to_vec();
    let order = order(items.len(), &|a, b| compare(&unsorted[a], &unsorted[b]));
    items
        .iter_mut()
        .zip(order)
        .for_each(|(item, from)| item.clone_from(&unsorted[from]));
}

pub(crate) fn by_key<T: Clone, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = ["pear", "fig", "plum", "yam", "apple"];
        super::by_key(&mut words, |word| word.len());
        assert_eq!(words, ["fig", "yam", "pear", "plum", "apple"]);
    }
}
