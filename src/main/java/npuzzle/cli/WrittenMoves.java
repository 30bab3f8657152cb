package npuzzle.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Puzzle;
import npuzzle.input.InputException;
import npuzzle.input.MoveReader;
import npuzzle.input.MoveReader.Written;
import npuzzle.lab.Notation;
import npuzzle.lab.Replay;
import npuzzle.lab.Rules;

/** Plays moves in whatever form someone wrote them. */
final class WrittenMoves {
    private WrittenMoves() {}

    /**
     * Takes the first reading whose moves are all legal, or else the one that gets furthest.
     *
     * @param origin what messages call the text, such as {@code --moves}
     * @throws InputException if the text has no reading as moves
     */
    static Replay replay(
            String origin, String text, Puzzle puzzle, Rules rules, Notation notation, Consumer<String> notes) {
        return replay(origin, text, puzzle, rules, notation, notes, written -> written);
    }

    /** The same for the moves that undo those written. */
    static Replay undo(
            String origin, String text, Puzzle puzzle, Rules rules, Notation notation, Consumer<String> notes) {
        return replay(origin, text, puzzle, rules, notation, notes, WrittenMoves::undone);
    }

    private static Replay replay(
            String origin,
            String text,
            Puzzle puzzle,
            Rules rules,
            Notation notation,
            Consumer<String> notes,
            UnaryOperator<Written> change) {
        List<Replay> replays = new ArrayList<>();
        try {
            MoveReader.read(text, puzzle.size(), note -> notes.accept(origin + ": " + note), written -> {
                if (rules.labelled() && !(written instanceof Written.Directions) && !text.isBlank()) {
                    return false;
                }
                Replay replay = replay(change.apply(written), puzzle, notation).under(rules, puzzle);
                if (written instanceof Written.Boards) {
                    replays.clear(); // whole boards are no accident
                }
                replays.add(replay);
                return replay.legal();
            });
        } catch (InputException e) {
            throw new InputException(origin + ": " + e.getMessage());
        }
        if (replays.isEmpty()) {
            throw new InputException(origin + ": labels may repeat, so write the moves as directions, such as UULDR");
        }
        return Collections.max(
                replays,
                Comparator.comparingDouble(
                        replay -> replay.legal() ? 1 : (double) replay.played().length() / replay.length()));
    }

    private static Written undone(Written written) {
        if (written instanceof Written.Directions directions) {
            return new Written.Directions(directions.moves().inverse());
        } else if (written instanceof Written.Slides slides) {
            return new Written.Slides(reversed(slides.tiles()), slides.moves().inverse());
        } else if (written instanceof Written.Tiles tiles) {
            return new Written.Tiles(reversed(tiles.tiles()));
        }
        List<Board> boards = new ArrayList<>(((Written.Boards) written).boards());
        Collections.reverse(boards);
        return new Written.Boards(boards);
    }

    private static int[] reversed(int[] tiles) {
        return IntStream.range(0, tiles.length)
                .map(i -> tiles[tiles.length - 1 - i])
                .toArray();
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
