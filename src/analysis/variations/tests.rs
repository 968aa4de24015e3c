use super::*;

fn played(action: &str) -> Played {
    Played { action: action.into(), effect: None }
}

fn game(moves: &str) -> Tree {
    let mut tree = Tree::default();
    moves.split_whitespace().for_each(|action| tree.extend_game(played(action)));
    tree
}

fn edit(tree: &mut Tree, turns: usize, moves: &str, change: Change) -> Result<NodeId, EditError> {
    tree.apply(&Edit { place: Place { turns, moves: moves.split_whitespace().map(played).collect() }, change })
}

fn printed(tree: &Tree) -> String {
    let word = |step| match step {
        Step::Move(id) | Step::Again(id) => tree[id].played.action.as_str(),
        Step::Open => "(",
        Step::Close => ")",
    };
    tree.walk().map(word).collect()
}

fn stored_for(moves: &str, tree: &Tree) -> Tree {
    let mut read = game(moves);
    read.join(&Tree::unpack(&tree.pack()).unwrap());
    read
}

#[test]
fn lines_are_added_promoted_and_removed_and_the_game_stays() {
    let mut tree = game("a b c");
    for (turns, moves) in [(1, "x y"), (1, "x z"), (1, "w"), (0, "a b"), (3, "d e"), (3, "f")] {
        edit(&mut tree, turns, moves, Change::Add).unwrap();
    }
    assert_eq!(printed(&tree), "ab(xy(z))(w)c(cd(f)e)");
    edit(&mut tree, 1, "w", Change::Promote).unwrap();
    edit(&mut tree, 1, "x z", Change::Promote).unwrap();
    assert_eq!(printed(&tree), "ab(w)(xz(y))c(cd(f)e)");
    edit(&mut tree, 1, "x z", Change::Promote).unwrap();
    assert_eq!(edit(&mut tree, 1, "x z", Change::Promote), Err(EditError::FirstAlready));
    assert_eq!(edit(&mut tree, 1, "b", Change::Remove), Err(EditError::InGame));
    edit(&mut tree, 3, "d", Change::Remove).unwrap();
    assert_eq!(edit(&mut tree, 3, "d e", Change::Remove), Err(EditError::Gone));
    assert_eq!(printed(&stored_for("a b c", &tree)), "ab(xz(y))(w)c(cf)");
}

#[test]
fn a_game_that_went_otherwise_keeps_the_old_one_as_far_as_it_had_notes() {
    let mut tree = game("a b c d e");
    edit(&mut tree, 3, "", Change::Comment("why?".into())).unwrap();
    let again = stored_for("a x y", &tree);
    assert_eq!(printed(&again), "ax(bc)y");
    assert_eq!(again[5].notes.comment, "why?");
}

#[test]
fn joining_loses_nothing_and_joining_again_adds_nothing() {
    let [mut ours, mut theirs] = [("x", "Mine", 1), ("y", "Yours", 14)].map(|(action, comment, mark)| {
        let mut tree = game("a b");
        edit(&mut tree, 1, action, Change::Add).unwrap();
        edit(&mut tree, 1, "", Change::Comment(format!("Shared\n\n{comment}"))).unwrap();
        edit(&mut tree, 1, "", Change::Marks(vec![mark])).unwrap();
        tree
    });
    for _ in 0..2 {
        ours.join(&theirs);
        theirs.join(&ours);
    }
    assert_eq!(printed(&ours), "ab(x)(y)");
    assert_eq!(
        (&*ours[1].notes.comment, marks::signs(&ours[1].notes.marks)),
        ("Shared\n\nMine\n\nYours", "! +=".into())
    );
}

#[test]
fn no_depth_overflows_the_stack() {
    let mut tree = game("a");
    let mut fork = START;
    for _ in 0..50_000 {
        tree.add(fork, played("a"));
        fork = tree.add(fork, played("b"));
    }
    assert_eq!(stored_for("a", &tree).outline().map(|(_, depth)| depth).max(), Some(50_000));
}

#[test]
fn a_stored_move_cannot_follow_a_later_one() {
    let error = Tree::unpack(r#"[{"parent":0,"action":""},{"parent":1,"action":"a"}]"#).unwrap_err();
    assert_eq!(error, "move 1 follows one that is not there");
}
