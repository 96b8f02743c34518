#include "core/networks/weights.h"

#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/base/translate.h"

namespace semblance {
namespace {

Bytes convertedBytes(const Conversion& conversion, const Job& job) {
    conversion.source.verify(job);
    const MappedFile published(conversion.source.path());
    TensorWriter out;
    conversion.convert(Tensors(published.bytes(),
                               [&] {
                                   job.checkpoint();
                                   published.evict();
                               }),
                       out);
    return withChecksum(out.take());
}

/// They are named as the tower's present one is, but for their number.
void removeEarlierForms(const Conversion& conversion) {
    const std::string_view tower = conversion.name.substr(0, conversion.name.find('-') + 1);
    std::error_code leftAsItIs;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator(conversion.path().parent_path(), leftAsItIs)) {
        if (file != conversion.path() && file.filename().native().starts_with(tower) &&
            file.extension() == conversion.path().extension()) {
            remove(file, leftAsItIs);
        }
    }
}

void requireRoom(const std::filesystem::path& folder, std::int64_t bytes) {
    std::error_code unknown;
    create_directories(folder, unknown);
    if (const std::uintmax_t free = space(folder, unknown).available;
        !unknown && std::cmp_less(free, bytes)) {
        throw Error(translate(
            "the disk is too full: {} needs {} MB more for the network, and has {} MB free",
            folder.string(), bytes / 1'000'000 + 1, free / 1'000'000));
    }
}

} // namespace

ConvertedWeights::ConvertedWeights(const Conversion& conversion, const Job& job) {
    if (map(conversion.path())) {
        return;
    }
    unsaved_ = convertedBytes(conversion, job);
    removeEarlierForms(conversion);
    try {
        writeFile(conversion.path(), unsaved_);
    } catch (const Error& error) {
        job.notify(translate("{}. The weights are converted again at each start", error.what()));
    }
    if (map(conversion.path())) {
        unsaved_ = Bytes();
    }
}

bool ConvertedWeights::map(const std::filesystem::path& file) try {
    if (!hasSoundChecksum(mapped_.emplace(file).bytes())) {
        mapped_.reset();
    }
    return mapped_.has_value();
} catch (const Error&) {
    return false;
}

Tensors ConvertedWeights::tensors() const {
    return Tensors(mapped_ ? mapped_->bytes() : unsaved_);
}

bool Network::seemsKept() const {
    return std::ranges::all_of(files, &PublishedFile::seemsKept);
}

std::int64_t Network::bytesToDownload() const {
    std::int64_t bytes = 0;
    for (const PublishedFile& file : files) {
        bytes += file.bytesLacking();
    }
    return bytes;
}

void Network::obtain(const std::optional<std::filesystem::path>& folder, Job& job) const {
    if (std::int64_t bytes = bytesToDownload(); bytes > 0) {
        for (const Conversion& tower : towers) {
            bytes += tower.size;
        }
        for (const PublishedFile& file : files) {
            bytes += file.archive && !file.seemsKept() ? file.size : 0;
        }
        requireRoom(files.front().path().parent_path(), bytes);
    }
    // A folder may have only some of them, and the next one the rest.
    std::exception_ptr firstFault;
    for (const PublishedFile& file : files) {
        try {
            file.obtain(folder, job);
        } catch (const Error&) {
            if (!folder) {
                throw;
            }
            firstFault = firstFault ? firstFault : std::current_exception();
        }
    }
    if (firstFault) {
        std::rethrow_exception(firstFault);
    }
    job.begin(translate("Preparing {}", files.front().repository));
    for (const Conversion& tower : towers) {
        std::ignore = ConvertedWeights(tower, job);
    }
}

} // namespace semblance
