module game {
    requires npuzzle;
}
