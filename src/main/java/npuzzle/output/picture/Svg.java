package npuzzle.output.picture;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import npuzzle.output.Printable;

/** A picture on white, drawn element by element. */
final class Svg {
    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;

    Svg(int width, int height) {
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            begin(
                    "svg",
                    "xmlns",
                    "http://www.w3.org/2000/svg",
                    "width",
                    width,
                    "height",
                    height,
                    "viewBox",
                    "0 0 " + width + " " + height,
                    "font-family",
                    "Helvetica, Arial, sans-serif");
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        shape("rect", "width", width, "height", height, "fill", "white");
    }

    /** Attributes are names and values in turn. */
    void shape(String name, Object... attributes) {
        element(name, "", attributes);
    }

    void text(String words, long x, long y, int size, String anchor) {
        element("text", Printable.of(words), "x", x, "y", y, "font-size", size, "text-anchor", anchor);
    }

    String finish() {
        try {
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private void element(String name, String content, Object... attributes) {
        try {
            begin(name, attributes);
            xml.writeCharacters(content);
            xml.writeEndElement();
            xml.writeCharacters("\n");
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private void begin(String name, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(name);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i].toString(), attributes[i + 1].toString());
        }
    }
}
