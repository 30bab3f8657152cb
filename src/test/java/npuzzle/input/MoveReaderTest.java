package npuzzle.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import npuzzle.board.Moves;
import npuzzle.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class MoveReaderTest {
    static final List<String> FORMS = List.of(
            "UULDR",
            "u u l d r",
            "U2LDR",
            "2U L D R",
            "up, up, left, down, right",
            "['Up', 'Up', 'Left', 'Down', 'Right']",
            "U->U->L->D->R",
            "↑↑←↓→",
            "UU # so far\nLDR\n");

    @ParameterizedTest
    @FieldSource("FORMS")
    void everyFormGivesTheSameMoves(String text) {
        assertThat(plainest(text)).isEqualTo(new MoveReader.Written.Directions(Moves.parse("UULDR")));
    }

    @Test
    void numbersAreTiles() {
        assertThat(((MoveReader.Written.Tiles) plainest("[6, 8, 12]")).tiles()).containsExactly(6, 8, 12);
    }

    @Test
    void hugeCountsAreRefusedAtOnce() {
        assertThatThrownBy(() -> plainest("U999999999")).isInstanceOf(InputException.class);
    }

    @Test
    @Timeout(120)
    void slipsGiveTheLettersTypedOrAPositionedError() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String text = Slips.in(FORMS.get(i % FORMS.size()), 1 + i % 4, random);
            try {
                MoveReader.Written written = plainest(text);
                if (text.matches("[UDLRudlr ,]*[UDLRudlr][UDLRudlr ,]*")) {
                    assertThat(written)
                            .isEqualTo(new MoveReader.Written.Directions(
                                    Moves.parse(text.replaceAll("[ ,]", "").toUpperCase(Locale.ROOT))));
                }
            } catch (InputException e) {
                assertThat(e).hasMessageMatching("(?s)(character|line|the first line|more than) .*");
            }
        }
    }

    private static MoveReader.Written plainest(String text) {
        List<MoveReader.Written> readings = new ArrayList<>();
        MoveReader.read(text, new Size(3, 3), note -> {}, readings::add);
        return readings.get(0);
    }
}
