#include "core/explain/photo_map.h"
#include "core/explain/topic_profile.h"
#include "core/features/colour_layout.h"
#include "core/features/embedding.h"
#include "core/features/picture_words.h"
#include "core/geometry/blobs.h"
#include "core/geometry/near_duplicate.h"
#include "core/lab/digits/idx.h"
#include "core/networks/packed_tokens.h"
#include "core/settings/presets.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/indexed.h"

namespace semblance::test {

class BlobsTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Snapshot> snapshot_;
    Image image_ = texturedImage(0, 0, {32, 32});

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

    void pictureWords() {
        Random random(1);
        std::vector<WordMap> maps(20, snapshot_->vocabulary().wordsOf(image_));
        for (WordMap& map : maps) {
            map.embedding = normalMatrix(1, 3, random).normalized();
        }
        BlobWriter names;
        NameVectors{(40 * normalMatrix(std::ssize(listedNames()), 3, random))
                        .cwiseMax(-127)
                        .cwiseMin(127)
                        .cast<std::int8_t>()}
            .write(names);
        constexpr PictureWords::Numbering numbering{10, 2};
        Job job;
        BlobWriter out;
        PictureWords::fit(maps, numbering, names.take(), {.nouns = 3, .scenes = 2}, random, job)
            .write(out);
        fuzz<DamagedLibrary>(out.take(), 20'000, [&](ByteView blob) {
            BlobReader in(blob);
            const PictureWords words = PictureWords::read(in, numbering);
            WordMap map = maps.front();
            words.addTo(map);
            QCOMPARE(std::ssize(map.pictureWords), words.size());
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
                                 float shares = 0;
                                 for (const PictureWord word : map.pictureWords) {
                                     shares += word.share;
                                 }
                                 VERIFY_NEAR(countWords({&map, 1}, 10).sum(),
                                             static_cast<float>(map.words.size()) +
                                                 shares * static_cast<float>(map.words.cols()),
                                             1e-3);
                             });
    }

    void profileSpaces() {
        const WordMap map = snapshot_->vocabulary().wordsOf(image_);
        fuzz<DamagedLibrary>(snapshot_->model.profiles->toBlob(), 5000, [&](ByteView blob) {
            const ProfileSpace space =
                ProfileSpace::fromBlob(blob, snapshot_->model.topics, snapshot_->vocabulary());
            QCOMPARE(space.profilesOf({&map, 1}).cols(), space.length());
        });
    }

    void metadata() {
        const Metadata sound{.taken = CaptureTime{1'500'000'000, 20}, .camera = "X100V"};
        fuzz<Error>(sound.toBlob(), 20'000, [](ByteView blob) {
            const Bytes written = Metadata::fromBlob(blob).toBlob();
            QCOMPARE(Metadata::fromBlob(written).toBlob(), written);
        });
    }

    void embeddingsAndColourLayouts() {
        fuzz<DamagedLibrary>(
            Embedding::of(Vector::Ones(768).normalized()).toBlob(), 5000,
            [](ByteView blob) { QVERIFY(!Embedding::fromBlob(blob, 768).vector().hasNaN()); });
        fuzz<DamagedLibrary>(ColourLayout::of(image_).toBlob(), 5000, [](ByteView blob) {
            QVERIFY(ColourLayout::fromBlob(blob).planes[0].allFinite());
        });
    }

    void topicProfilesAndMaps() {
        fuzz<Error>(TopicProfile::of(snapshot_->vectors, {}).toBlob(), 5000, [](ByteView blob) {
            QCOMPARE(TopicProfile::fromBlob({}, blob).toBlob().size(), blob.size());
        });
        Job job;
        fuzz<Error>(PhotoMap::of(snapshot_->vectors, {}, job).toBlob(), 5000, [](ByteView blob) {
            const PhotoMap map = PhotoMap::fromBlob(blob);
            QVERIFY(map.points.allFinite() && map.points.rows() == std::ssize(map.photos));
        });
    }

    void keypointsAndNearDuplicates() {
        const Keypoints sound = findBlobs(texturedImage(1, 1));
        fuzz<DamagedLibrary>(packKeypoints(sound), 5000, [](ByteView blob) {
            QCOMPARE(packKeypoints(unpackKeypoints(blob)).size(), blob.size());
        });
        fuzz<DamagedLibrary>(NearDuplicate().toBlob(), 5000, [](ByteView blob) {
            QVERIFY(NearDuplicate::fromBlob(blob).framing.matrix().allFinite());
        });
    }

    void digits() {
        fuzz<Error>(Bytes{0, 0, 8, 3, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2, 1, 2, 3, 4, 5, 6, 7, 8},
                    5000, [](ByteView file) {
                        const Digits digits = parseIdx(file);
                        QCOMPARE(digits.pixels.cols(),
                                 Index{digits.size.width} * digits.size.height);
                    });
    }

    void presets() {
        const std::string sound = toPreset({});
        fuzz<UsageError>(asBytes(sound), 20'000, [](ByteView text) {
            const std::string written = toPreset(fromPreset(asText(text)));
            QCOMPARE(toPreset(fromPreset(written)), written);
        });
    }
};

SEMBLANCE_TEST(BlobsTest)

} // namespace semblance::test

#include "blobs_test.moc"
