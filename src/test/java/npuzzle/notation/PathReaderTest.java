package npuzzle.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import npuzzle.Typist;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathReaderTest {
    static final List<String> FORMS = List.of(
            "UULDR",
            "u u l d r",
            "U2LDR",
            "2U L D R",
            "up, up, left, down, right",
            "['Up', 'Up', 'Left', 'Down', 'Right']",
            "U->U->L->D->R",
            "↑↑←↓→",
            "UU # so far\nLDR\n",
            "move up, move up, then move left and down, move right");

    private static final Problem TEXTBOOK = Problem.of(Puzzle.of(Board.parse("2 8 3/1 6 4/7 0 5"), Goal.SPIRAL));
    private static final Problem PUSHES = Problem.of(Puzzle.of(Board.parse("1 2 3/5 6 0/4 7 8"), Goal.STANDARD))
            .withMetric(Metric.MULTI);

    @ParameterizedTest
    @FieldSource("FORMS")
    void everyFormGivesTheSameMoves(String text) {
        assertThat(verify(TEXTBOOK, Notation.BLANK, text).played()).hasToString("UULDR");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[6, 8, 2, 1, 8]",
                "6 8 2 1 8 // the tiles",
                "blank up, blank up, blank left, blank down, blank right",
                "slide 6 down, slide 8 down, Move 2 Right, Move 1 Up, slide 8 left",
                "Move 6 Down\r\nMove 8 Down\r\nMove 2 Right\r\nMove 1 Up\r\nMove 8 Left\r\n",
                "5\ntile 6 down tile 8 down tile 2 right tile 1 up tile 8 left",
                "step 1: blank up, moving 6\nstep 2: blank up, moving 8\nstep 3: blank left\nstep 4: slide 1 up\nstep 5: move 8 L"
            })
    void wordsThatSayWhatMovesHoldInEitherNotation(String text) {
        for (Notation notation : Notation.values()) {
            assertThat(verify(TEXTBOOK, notation, text)).isEqualTo(new Replay(5, 5, Moves.parse("UULDR"), null));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "slide 6 up;         tile 6 can only slide down",
                "Move 2 Up;          tile 2 is not beside the blank",
                "blank up, moving 7; tile 7 can only slide right",
                "8;                  tile 8 is not beside the blank"
            })
    void aNamedTileMustBeTheOneThatSlides(String text, String fault) {
        assertThat(verify(TEXTBOOK, Notation.BLANK, text).fault()).isEqualTo("move 1 is illegal: " + fault);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "L2DR2 (3 moves)",
                "L2DR2 (5 moves)",
                "3\nLLDRR",
                "5 4 8",
                "6 5 4 7 8 (3 pushes)",
                "5R 4U 8L",
                "slide 6 5 right, slide 4 up, slide 8 left",
                "123056478 -> 123456078 -> 123456780"
            })
    void aPushMayBeWrittenAndCountedAsOneMove(String text) {
        Replay replay = verify(PUSHES, Notation.BLANK, text);
        assertThat(replay.fault()).isNull();
        assertThat(replay.played()).hasToString("LLDRR");
    }

    @Test
    void aCountMustBeRightInTheMetric() {
        assertThatThrownBy(() -> verify(PUSHES, Notation.BLANK, "L2DR2 (4 moves)"))
                .hasMessageContaining("says 4");
        assertThatThrownBy(() -> verify(PUSHES.withMetric(Metric.SINGLE), Notation.BLANK, "L2DR2 (3 moves)"))
                .hasMessageContaining("says 3");
    }

    @Test
    void aLabelMayNameTheTileThatSlides() {
        Problem words = Problem.of(new LoosePuzzle(LabelledBoard.parse("b a/_ a"), LooseGoal.parse("b _/a a")));
        PathReader reader = new PathReader("moves", words, true, Notation.BLANK, note -> {});
        assertThat(reader.verify("slide a left, slide a down").valid()).isTrue();
        assertThat(reader.verify("slide b left, slide a down").valid()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"U'", "U U'", "U' L U' L", "U’", "(U L)' (D R)'", "'U"})
    void anUnpairedApostropheIsAnError(String text) {
        assertThatThrownBy(() -> verify(TEXTBOOK, Notation.BLANK, text)).hasMessageContaining("apostrophe");
    }

    @Test
    void hugeCountsAreRefusedAtOnce() {
        assertThatThrownBy(() -> verify(TEXTBOOK, Notation.BLANK, "U999999999")).isInstanceOf(InputException.class);
    }

    @Test
    @Timeout(120)
    @Tag("slow")
    void typosGiveTheLettersTypedOrAPositionedError() {
        Board corner = Goal.BLANK_FIRST.board(new Size(15, 15));
        Board centre = Moves.parse("DR".repeat(7)).applyTo(corner);
        PathReader roomy =
                new PathReader("moves", Problem.of(new Puzzle(centre, corner)), false, Notation.BLANK, note -> {});
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String text = Typist.in(FORMS.get(i % FORMS.size()), 1 + i % 4, random);
            try {
                Moves played = roomy.play(text, false).played();
                if (text.matches("[UDLRudlr ,]*[UDLRudlr][UDLRudlr ,]*")) {
                    assertThat(played).hasToString(text.replaceAll("[ ,]", "").toUpperCase(Locale.ROOT));
                }
            } catch (InputException e) {
                assertThat(e).hasMessageMatching("(?s)moves: (character|line|the count|more than) .*");
            }
        }
    }

    private static Replay verify(Problem problem, Notation notation, String text) {
        return new PathReader("moves", problem, false, notation, note -> {}).verify(text);
    }
}
