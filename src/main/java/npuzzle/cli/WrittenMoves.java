package npuzzle.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Puzzle;
import npuzzle.input.InputException;
import npuzzle.input.MoveReader;
import npuzzle.input.MoveReader.Written;
import npuzzle.lab.Notation;
import npuzzle.lab.Replay;

/** Plays moves in whatever form someone wrote them. */
final class WrittenMoves {
    private WrittenMoves() {}

    /**
     * Takes the first reading whose moves are all legal, or else the one that gets furthest.
     *
     * @param origin what messages call the text, such as {@code --moves}
     * @throws InputException if the text has no reading as moves
     */
    static Replay replay(String origin, String text, Puzzle puzzle, Notation notation, Consumer<String> notes) {
        List<Replay> replays = new ArrayList<>();
        try {
            MoveReader.read(text, puzzle.size(), note -> notes.accept(origin + ": " + note), written -> {
                Replay replay = replay(written, puzzle, notation);
                if (written instanceof Written.Boards) {
                    replays.clear(); // whole boards are no accident
                }
                replays.add(replay);
                return replay.legal();
            });
        } catch (InputException e) {
            throw new InputException(origin + ": " + e.getMessage());
        }
        return Collections.max(
                replays,
                Comparator.comparingDouble(
                        replay -> replay.legal() ? 1 : (double) replay.played().length() / replay.length()));
    }

    private static Replay replay(Written written, Puzzle puzzle, Notation notation) {
        if (written instanceof Written.Directions directions) {
            return Replay.ofDirections(puzzle, directions.moves(), notation);
        } else if (written instanceof Written.Slides slides) {
            return Replay.ofSlides(puzzle, slides.tiles(), slides.moves(), notation);
        } else if (written instanceof Written.Tiles tiles) {
            return Replay.ofTiles(puzzle, tiles.tiles());
        }
        return Replay.ofBoards(puzzle, ((Written.Boards) written).boards());
    }
}
