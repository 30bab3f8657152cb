package npuzzle.output;

import java.util.List;

/**
 * How one command writes its reports for programs.
 *
 * @param format JSON or CSV; any other has no header and no lines here
 * @param columns the keys in the order of CSV
 */
public record Records(Format format, List<String> columns) {
    public boolean wanted() {
        return format == Format.JSON || format == Format.CSV;
    }

    public String header() {
        return format == Format.CSV ? Csv.header(columns) : "";
    }

    public String line(Report report) {
        return format == Format.CSV ? Csv.row(columns, report) : Json.line(report);
    }
}
