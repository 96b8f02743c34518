#pragma once

#include "tests/support/indexed_folder.h"

#include <fmt/format.h>

namespace semblance::test {

/// Kind 0 is six months at home in London, kind 1 three days in Venice, and kind 2 two days in
/// Cairo. The last photo of Venice has no position, and its first has the most to say.
struct TravelFolder : IndexedFolder {
    TravelFolder() : IndexedFolder(3, 6) {
        for (int i = 0; i < 6; ++i) {
            describe(0, i, fmt::format("2019-{:02}-03", 1 + i),
                     R"(exif:GPSLatitude="51,30.4N" exif:GPSLongitude="0,7.7W")");
            describe(1, i, fmt::format("2019-05-{}", 12 + i / 2),
                     i == 5 ? "" : R"(exif:GPSLatitude="45,26.2N" exif:GPSLongitude="12,20.0E")",
                     i == 0 ? "<xmp:Label>Red</xmp:Label>"
                              "<dc:title><rdf:Alt><rdf:li xml:lang='x-default'>&lt;b&gt;Dawn"
                              "</rdf:li></rdf:Alt></dc:title>"
                              "<dc:subject><rdf:Bag><rdf:li>gondola</rdf:li></rdf:Bag></dc:subject>"
                              "<ext:PersonInImage><rdf:Bag><rdf:li>Marta</rdf:li></rdf:Bag>"
                              "</ext:PersonInImage>"
                            : "");
            describe(2, i, fmt::format("2020-02-{}", 10 + i / 3),
                     R"(exif:GPSLatitude="30,2.6N" exif:GPSLongitude="31,14.1E")");
        }
        index(smallSettings());
    }

private:
    void describe(int kind, int variant, const std::string& day, const char* attributes,
                  const char* elements = "") const {
        writeBytes(
            *this / (photoName(kind, variant) + ".xmp"),
            asBytes(fmt::format(
                R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF )"
                R"(xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description )"
                R"(rdf:about="" xmlns:xmp="http://ns.adobe.com/xap/1.0/" )"
                R"(xmlns:exif="http://ns.adobe.com/exif/1.0/" )"
                R"(xmlns:dc="http://purl.org/dc/elements/1.1/" )"
                R"(xmlns:ext="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" )"
                R"(xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/" )"
                R"(photoshop:DateCreated="{}T10:0{}:00" {}>{}</rdf:Description></rdf:RDF>)"
                R"(</x:xmpmeta>)",
                day, variant, attributes, elements)));
    }
};

} // namespace semblance::test
