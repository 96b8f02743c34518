#include "core/store/token_store.h"

#include "core/base/checksum.h"
#include "core/base/parallel.h"
#include "core/store/photo_store.h"

namespace semblance {

Bytes TokenStore::compute(PhotoId photo, const Image& image) {
    Bytes tokens = packedTokensOf(image);
    database_->write([&](Sql& sql) {
        sql.run("INSERT OR IGNORE INTO tokens SELECT id, ? FROM photos WHERE id = ?",
                {withChecksum(tokens), photo});
    });
    return tokens;
}

Subject TokenStore::subjectOf(PhotoId photo, const DescriptorOptions& descriptor) {
    Subject subject{PhotoStore(*database_).workingImage(photo)};
    if (descriptor.usesNetwork()) {
        database_->read([&](Sql& sql) {
            sql.forEach("SELECT data FROM tokens WHERE photo = ?", {photo}, [&](const Row& row) {
                const ByteView stored = verified(row.blob(0));
                subject.tokens.assign(stored.begin(), stored.end());
            });
        });
        if (subject.tokens.empty()) {
            subject.tokens = compute(photo, subject.image);
        }
    }
    return subject;
}

void TokenStore::complete(std::span<const PhotoKey> photos, Job& job) {
    std::vector<PhotoId> lacking;
    database_->read([&](Sql& sql) {
        for (const PhotoKey& photo : photos) {
            job.checkpoint();
            if (sql.integer("SELECT count(*) FROM tokens WHERE photo = ?", {photo.id}) == 0) {
                lacking.push_back(photo.id);
            }
        }
    });
    if (!lacking.empty()) {
        job.begin("Recognising objects", std::ssize(lacking));
    }
    parallelEach(std::ssize(lacking), [&](Index i) {
        compute(lacking[i], PhotoStore(*database_).workingImage(lacking[i]));
        job.advance();
    });
}

} // namespace semblance
