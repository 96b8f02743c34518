#include "core/base/error.h"
#include "core/nn/packed_tokens.h"
#include "core/settings/presets.h"
#include "tests/support/indexed.h"
#include "tests/support/mutation.h"
#include "tests/support/test.h"

namespace semblance::test {

/// Whatever a parser accepts must be safe to use, which the sanitizers check best.
class FuzzTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Snapshot> snapshot_;
    Image image_ = texturedImage(0, 0, {32, 32});

    /// Only a `Refusal` may be thrown, and both outcomes must occur.
    template <typename Refusal>
    static void fuzz(const Bytes& sound, int usualRounds,
                     const std::function<void(ByteView)>& use) {
        Random random(1);
        const int rounds = fuzzRounds(usualRounds);
        int refused = 0;
        for (int round = 0; round < rounds; ++round) {
            refused += messageOf<Refusal>([&] { use(mutated(sound, random)); }).empty() ? 0 : 1;
        }
        QVERIFY(0 < refused && refused < rounds);
    }

private Q_SLOTS:
    void initTestCase() {
        const PhotoFolder folder(2, 2);
        Collection collection(folder.path());
        // So small that most of a blob is structure.
        const Settings tiny = fromPreset(
            R"({"words": 8, "colour_words": 2, "layers": [3, 2], "steps": 10, "scales": 2, "angles": 2})");
        Job job;
        indexCollection(collection, {.settings = tiny}, job);
        snapshot_ = collection.snapshot();
    }

    void topicModels() {
        fuzz<DamagedLibrary>(snapshot_->topics().toBlob(), 20'000, [](ByteView blob) {
            const auto model = topicModelFromBlob(blob);
            const Counts counts = Counts::Constant(2, model->words().wordCount(), 50);
            const std::vector<Matrix> layers = model->encode(counts);
            QCOMPARE(model->reconstruct(static_cast<int>(layers.size()) - 1, layers.back()).cols(),
                     counts.cols());
            QVERIFY(layers.back().allFinite());
            QCOMPARE(signaturesOf(counts, *model).size(), 2U);
        });
    }

    void vocabularies() {
        fuzz<DamagedLibrary>(snapshot_->vocabulary().toBlob(), 5000, [this](ByteView blob) {
            const Vocabulary vocabulary = Vocabulary::fromBlob(blob);
            VERIFY_THAT(vocabulary.wordsOf(image_).words.maxCoeff(), <, vocabulary.wordCount());
        });
    }

    void packedTokens() {
        Random random(2);
        fuzz<DamagedLibrary>(packTokens(normalMatrix(5, 4, random)), 20'000,
                             [](ByteView blob) { QVERIFY(unpackTokens(blob).rows() > 0); });
    }

    void hashes() {
        Random random(3);
        fuzz<DamagedLibrary>(
            Projection{normalMatrix(1, 3, random), normalMatrix(2, 3, random)}.toBlob(), 20'000,
            [](ByteView blob) {
                const Projection hash = Projection::fromBlob(blob);
                QCOMPARE(hash(hash.mean).cols(), hash.axes.rows());
            });
    }

    void wordMaps() {
        fuzz<DamagedLibrary>(snapshot_->vocabulary().wordsOf(image_).toBlob(), 20'000,
                             [](ByteView blob) {
                                 const WordMap map = WordMap::fromBlob(blob, 10);
                                 QCOMPARE(countWords({&map, 1}, 10).sum(), map.words.size());
                             });
    }

    void profileSpaces() {
        const WordMap map = snapshot_->vocabulary().wordsOf(image_);
        fuzz<DamagedLibrary>(snapshot_->model.profiles->toBlob(), 5000, [&](ByteView blob) {
            const ProfileSpace space = ProfileSpace::fromBlob(blob, snapshot_->model.topics, 0);
            QCOMPARE(space.profilesOf({&map, 1}).cols(), space.length());
        });
    }

    void presets() {
        const std::string sound = toPreset({});
        fuzz<UsageError>({sound.begin(), sound.end()}, 20'000, [](ByteView text) {
            const std::string written = toPreset(fromPreset(asText(text)));
            QCOMPARE(toPreset(fromPreset(written)), written);
        });
    }
};

SEMBLANCE_TEST(FuzzTest)

} // namespace semblance::test

#include "fuzz_test.moc"
