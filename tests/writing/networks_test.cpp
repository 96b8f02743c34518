#include "core/base/error.h"
#include "core/media/decode.h"
#include "core/writing/writing_networks.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/mock_hub.h"
#include "tests/support/shared_data.h"
#include "tests/writing/writing_weights.h"

#include <nlohmann/json.hpp>

namespace semblance::test {

class WritingNetworksTest : public QObject {
    Q_OBJECT

    Job job_;

    /// What ONNX Runtime makes of the picture, as `bench/writing.py fixtures` records it.
    static nlohmann::json peers(const char* key) {
        return nlohmann::json::parse(
            readFile(sourcePath("tests/writing/fixtures/peer.json"), 100'000))[key];
    }

    static Image picture() {
        return decodePhoto(readFile(sourcePath("tests/writing/fixtures/sign.png"), 100'000),
                           [](Size size) { return size; })
            .image;
    }

private Q_SLOTS:
    void theDetectorAgreesWithOnnxRuntime() {
        REQUIRE_WEIGHTS_FOR_READING();
        const Matrix all = loadedWritingNetworks(job_).detector(picture(), job_);
        const std::vector<float> expected = peers("everySeventeenthPixel");
        QCOMPARE(std::ssize(expected), (all.size() + 16) / 17);
        float sum = 0;
        float gaps = 0;
        for (Index i = 0; i < std::ssize(expected); ++i) {
            sum += expected[i];
            gaps += std::abs(elements(all)[17 * i] - expected[i]);
        }
        // Much of it runs in 8 bits, which moves a blurred edge by a few hundredths.
        VERIFY_THAT(gaps, <, 0.05 * sum);
    }

    void theRecogniserAgreesWithOnnxRuntime() {
        REQUIRE_WEIGHTS_FOR_READING();
        const Image whole = picture();
        std::vector<ReadLetter> read = loadedWritingNetworks(job_).recogniser(
            cropped(whole, {0, 0, whole.size.width, LineRecogniser::stripHeight}));
        // It favours spaces more than the peer does, which has none here.
        std::erase_if(read, [](const ReadLetter& letter) { return letter.text == " "; });
        const nlohmann::json expected = peers("letters");
        QCOMPARE(read.size(), expected.size());
        for (std::size_t i = 0; i < read.size(); ++i) {
            QCOMPARE(std::string(read[i].text), expected[i][0].get<std::string>());
            VERIFY_NEAR(read[i].x, expected[i][1].get<float>(), 4);
            VERIFY_NEAR(read[i].probability, expected[i][2].get<float>(), 0.08);
        }
    }

    void absentOrDamagedWeightsSayHowToGetThem() {
        const FreshDataHome home;
        const auto failure = [this] {
            return messageOf<Error>([this] { loadWritingNetworks(job_); });
        };
        VERIFY_CONTAINS(failure(), "semblance weights writing");
        const PublishedFile& file = writingNetwork().files.front();
        create_directories(file.path().parent_path());
        writeFile(file.path(), Bytes(file.size));
        VERIFY_CONTAINS(failure(), "its checksum is wrong");
    }

    void theyAreAskedForWhereModelScopeHasThem() {
        const FreshDataHome home;
        const MockHub hub({{.status = "404 Not Found"}});
        VERIFY_CONTAINS(messageOf<Error>([this] { writingNetwork().obtain(std::nullopt, job_); }),
                        "has no such file");
        VERIFY_CONTAINS(hub.requests().at(0), "GET /models/RapidAI/RapidOCR/resolve/v3.10.0/onnx/"
                                              "PP-OCRv6/det/PP-OCRv6_det_small.onnx ");
    }
};

SEMBLANCE_TEST(WritingNetworksTest)

} // namespace semblance::test

#include "networks_test.moc"
