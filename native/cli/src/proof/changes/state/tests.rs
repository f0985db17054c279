use zinit_profile::proof::{Node, Root};

use super::*;

/// Two classes `A` and `B` whose field `x` refers to one of two objects, of which each has a number `n`.
fn state(targets: [u32; 2], numbers: [u64; 2]) -> State {
    let names = ["A", "B", "Box", "x", "n"].map(String::from).to_vec();
    let node = |class, field, value| Node {
        class,
        slots: Some(vec![Slot { label: Label::Field(field), value }]),
    };
    let classes = [0, 1].map(|it| node(it, 3, Value::Node(2 + targets[it as usize])));
    let boxes = numbers.map(|number| node(2, 4, Value::Number(number)));
    let roots = [0, 1].map(|node| Root { node, twin: 0 }).into();
    State { names, nodes: classes.into_iter().chain(boxes).collect(), roots, threads: vec![] }
}

fn told(plain: &[&State], other: &State) -> Vec<String> {
    changes(plain, other).into_iter().map(|change| change.what).collect()
}

#[test]
fn what_differs_without_a_plan_is_no_change() {
    let (first, planned) = (state([0, 1], [1, 2]), state([0, 1], [5, 6]));
    assert_eq!(told(&[&first, &state([0, 1], [3, 2])], &planned), ["B.x.n is another number"]);
}

#[test]
fn a_shared_object_is_judged_by_the_path_that_leads_to_it() {
    // Without a plan, A is unsteady about which object it has. That must not excuse B.
    let (first, second) = (state([0, 0], [1, 2]), state([1, 0], [1, 2]));
    assert_eq!(told(&[&first, &second], &state([0, 1], [1, 2])), ["B.x.n is another number"]);
}

/// A class `A` whose field `x` is an array of numbers.
fn table(numbers: [u64; 3]) -> State {
    let slot = |(number, index)| Slot { label: Label::Index(index), value: Value::Number(number) };
    let holder = vec![Slot { label: Label::Field(2), value: Value::Node(1) }];
    let nodes = vec![
        Node { class: 0, slots: Some(holder) },
        Node { class: 1, slots: Some(numbers.into_iter().zip(0..).map(slot).collect()) },
    ];
    let (names, roots) =
        (["A", "[Box", "x"].map(String::from).into(), vec![Root { node: 0, twin: 0 }]);
    State { names, nodes, roots, threads: vec![] }
}

#[test]
fn an_array_whose_elements_trade_places_is_left_out_but_one_with_a_clock_is_not() {
    assert_eq!(told(&[&table([7, 0, 0]), &table([0, 7, 0])], &table([0, 0, 7])), [""; 0]);
    let planned = table([3, 0, 7]);
    assert_eq!(
        told(&[&table([1, 0, 0]), &table([2, 0, 0])], &planned),
        ["A.x[2] is another number"]
    );
}

/// A class `A` from which so many fields `x` lead to an array of objects, each with a text `x`.
fn list(fields: u32, texts: [u64; 2]) -> State {
    let holder =
        |value| Node { class: 0, slots: Some(vec![Slot { label: Label::Field(2), value }]) };
    let element =
        |index| Slot { label: Label::Index(index), value: Value::Node(fields + 1 + index) };
    let mut nodes: Vec<_> = (1..=fields).map(|next| holder(Value::Node(next))).collect();
    nodes.push(Node { class: 1, slots: Some([0, 1].map(element).into()) });
    nodes.extend(texts.map(|text| holder(Value::Text(text))));
    State { nodes, ..table([0; 3]) }
}

#[test]
fn the_order_of_objects_counts_only_near_a_static_field() {
    assert_eq!(told(&[&list(3, [1, 2])], &list(3, [2, 1])).len(), 2);
    assert_eq!(told(&[&list(4, [1, 2])], &list(4, [2, 1])), [""; 0]);
    assert_eq!(told(&[&list(4, [1, 2])], &list(4, [2, 3])), ["A.x.x.x.x[0].x has other contents"]);
}

#[test]
fn where_a_value_lies_among_nulls_does_not_count() {
    let sparse = |place: usize, number| {
        let mut state = table([number; 3]);
        let slots = state.nodes[1].slots.iter_mut().flatten().enumerate();
        slots.filter(|&(index, _)| index != place).for_each(|(_, slot)| slot.value = Value::Null);
        state
    };
    assert_eq!(told(&[&sparse(0, 7)], &sparse(2, 7)), [""; 0]);
    assert_eq!(told(&[&sparse(0, 7)], &sparse(2, 8)), ["A.x[0] is another number"]);
}

#[test]
fn serial_numbers_of_generated_classes_do_not_count() {
    let same = |one, other| without_serial_numbers(one) == without_serial_numbers(other);
    assert!(same("jdk.proxy2.$Proxy7", "jdk.proxy3.$Proxy12"));
    assert!(same("Shop$$Lambda$3", "Shop$$Lambda$41"));
    assert!(!same("Shop$1", "Shop$2"));
}
