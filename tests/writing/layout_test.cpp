#include "core/writing/fine_print.h"
#include "core/writing/legibility.h"
#include "core/writing/reading_order.h"
#include "core/writing/text_finder.h"
#include "tests/support/test.h"

namespace semblance::test {

/// All that lies between the networks and a Writing.
class TextLayoutTest : public QObject {
    Q_OBJECT

    static constexpr Size page{2000, 2000};

    /// Upright, in letters that are half as wide as the box is high.
    static TextPiece pieceAt(float left, float y, std::string_view text, float probability = 1,
                             float height = 30) {
        constexpr int pitch = LineRecogniser::stripHeight / 2;
        std::vector<ReadLetter> letters;
        letters.reserve(text.size());
        for (std::size_t i = 0; i < text.size(); ++i) {
            letters.push_back(
                {text.substr(i, 1), (static_cast<float>(i) + 0.5F) * pitch, probability});
        }
        const float length = static_cast<float>(text.size()) * height / 2;
        return pieceOf({{left + length / 2, y}, {1, 0}, length, height}, letters,
                       static_cast<int>(text.size()) * pitch);
    }

    static std::string legibleTextOf(std::vector<TextPiece> pieces) {
        return inReadingOrder(legiblePartOf(std::move(pieces)), page).text();
    }

private Q_SLOTS:
    void coresGrowIntoBoxesAlongTheirLongerSides() {
        Matrix probabilities = Matrix::Zero(200, 300);
        probabilities.block(20, 50, 10, 100).setConstant(0.9F);
        probabilities.block(60, 200, 120, 8).setConstant(0.8F);
        // One is too faint, and one too thin.
        probabilities.block(100, 20, 10, 100).setConstant(0.3F);
        probabilities.block(150, 20, 1, 100).setOnes();
        const std::vector<FoundBox> found = boxesAroundCores(probabilities);
        QCOMPARE(found.size(), 2U);
        VERIFY_NEAR(found[0].box.middle, TextPoint(204, 120), 0.01);
        VERIFY_NEAR(found[0].box.direction.real(), 0, 1e-3);
        VERIFY_NEAR(found[1].box.middle, TextPoint(100, 25), 0.01);
        VERIFY_NEAR(found[1].box.direction.imag(), 0, 1e-3);
        VERIFY_NEAR(found[1].box.length - 100, found[1].box.height - 10, 0.01);
        VERIFY_THAT(found[1].box.height, >, 20);
        VERIFY_NEAR(found[1].score, 0.9, 1e-3);
    }

    void aStripShowsItsBoxUpright() {
        Image picture({40, 60});
        *picture.at(24, 10) = 255;
        const TextBox downwards{{20, 30}, {0, 1}, 40, 10};
        VERIFY_NEAR(downwards.corners()[0], TextPoint(25, 10), 1e-4);
        const Image strip = stripOf(picture, downwards, {40, 10});
        QCOMPARE(*strip.at(0, 0), 255);
        QCOMPARE(std::ranges::count(strip.pixels, 0), std::ssize(strip.pixels) - 1);
        // Twice as large a box is averaged.
        VERIFY_NEAR(*stripOf(picture, downwards, {20, 5}).at(0, 0), 64, 1);
    }

    void aBoxMovesWithItsPicture() {
        const TextBox moved = TextBox{{20, 30}, {0, 1}, 40, 10}.moved({40, 60}, {80, 180});
        VERIFY_NEAR(moved.corners()[0], TextPoint(50, 30), 1e-4);
        VERIFY_NEAR(moved.corners()[2], TextPoint(30, 150), 1e-4);
        QVERIFY(moved.contains({49, 149}) && !moved.contains({51, 149}));
    }

    void wordsLieWhereTheirLettersDo() {
        const TextPiece piece = pieceAt(100, 50, " two  words, ");
        QCOMPARE(piece.letters, 8);
        const Writing writing = inReadingOrder({piece}, page);
        QCOMPARE(writing.text(), "two words,");
        const auto& corners = writing.lines[0][1].corners;
        VERIFY_NEAR(corners[0].x * 2000, 190, 4);
        VERIFY_NEAR(corners[0].y * 2000, 35, 0.1);
        VERIFY_NEAR(corners[2].x * 2000, 280, 4);
        VERIFY_NEAR(corners[2].y * 2000, 65, 0.1);
    }

    void greekLettersAreKeptAsSymbolsOnly() {
        std::vector<ReadLetter> read;
        for (const char* letter : {"5", "0", "μ", "m", " ", "E", "I", "Σ", "O", "Δ", "O", "Σ"}) {
            read.push_back({letter, 20 * static_cast<float>(read.size()), 1});
        }
        QCOMPARE(inReadingOrder({pieceOf({{200, 50}, {1, 0}, 240, 48}, read, 240)}, page).text(),
                 "50μm");
    }

    void aReceiptKeepsItsRowsAtAnyAngle() {
        for (const float angle : {0.F, 0.06F, -0.5F, 1.571F, 3.142F, 4.5F}) {
            std::vector pieces{pieceAt(1200, 933, "4.20"),       pieceAt(700, 960, "Total to pay"),
                               pieceAt(700, 900, "Green tea"),   pieceAt(1200, 898, "2.50"),
                               pieceAt(1000, 930, "2"),          pieceAt(1200, 960, "6.70"),
                               pieceAt(700, 930, "Bread rolls"), pieceAt(900, 840, "CORNER SHOP")};
            for (TextPiece& piece : pieces) {
                piece.box.direction = std::polar(1.F, angle);
                piece.box.middle = TextPoint(1000, 1000) +
                                   (piece.box.middle - TextPoint(1000, 1000)) * piece.box.direction;
            }
            QCOMPARE(inReadingOrder(pieces, page).text(),
                     "CORNER SHOP\nGreen tea 2.50\nBread rolls 2 4.20\nTotal to pay 6.70");
        }
    }

    void columnsOfRunningTextAreReadInTurn() {
        const std::string across(90, 'h');
        std::vector pieces{pieceAt(100, 50, across), pieceAt(100, 300, across)};
        std::string expected = across + '\n';
        for (int i = 0; i < 12; ++i) {
            const auto [column, row] = std::div(i, 4);
            const std::string line(30, static_cast<char>('a' + i));
            pieces.push_back(pieceAt(static_cast<float>(100 + 500 * column),
                                     static_cast<float>(100 + 40 * row), line));
            expected += line + '\n';
        }
        QCOMPARE(inReadingOrder(pieces, page).text(), expected + across);
    }

    void doubtfulTextNeedsSureTextBesideIt() {
        const TextPiece doubtful = pieceAt(0, 100, "maybe", 0.85F);
        QCOMPARE(legibleTextOf({doubtful, pieceAt(0, 200, "ab")}), "");
        QCOMPARE(
            legibleTextOf({doubtful, pieceAt(0, 50, "sure"), pieceAt(0, 200, "noise", 0.6F),
                           pieceAt(0, 300, "a long LAXU UILIO", 0.85F), pieceAt(0, 400, "---")}),
            "sure\nmaybe");
    }

    void tinyWordsAreKeptOnAPageButNotInAScene() {
        const TextPiece tiny = pieceAt(0, 100, "tiny", 0.92F, 12);
        QCOMPARE(legibleTextOf({pieceAt(0, 50, "sure"), tiny}), "sure");
        const std::string prose(110, 'e');
        QCOMPARE(legibleTextOf({pieceAt(0, 50, prose), tiny}), prose + "\ntiny");
    }

    void aWordInTwoBoxesIsKeptOnce() {
        QCOMPARE(legibleTextOf({pieceAt(160, 50, "x 5.20"), pieceAt(100, 50, "Tea x"),
                                pieceAt(100, 70, "Tea")}),
                 "Tea x 5.20\nTea");
    }

    void fineStripesAreFinePrintButAnEdgeIsNot() {
        Image picture({240, 240});
        std::fill(picture.at(0, 100), picture.at(0, 239), 100);
        QVERIFY(!placeOfFinePrint(picture));
        for (int y = 121; y < 239; y += 4) {
            std::fill_n(picture.at(0, y), picture.stride(), 160);
        }
        VERIFY_THAT(placeOfFinePrint(picture).value_or(TextPoint()).imag(), >, 120);
    }
};

SEMBLANCE_TEST(TextLayoutTest)

} // namespace semblance::test

#include "layout_test.moc"
