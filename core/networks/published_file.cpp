#include "core/networks/published_file.h"

#include "core/base/batches.h"
#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/platform/mapped_file.h"
#include "core/platform/user_folders.h"

#include <bzlib.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fstream>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <thread>

namespace semblance {
namespace {

namespace fs = std::filesystem;

constexpr std::ptrdiff_t pieceOfFile = 8 << 20;

/// Empty if it is not set.
std::string_view environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// Where huggingface_hub would have put the repository's files.
fs::path snapshotsOf(std::string repository) {
    fs::path cache = environmentValue("HF_HUB_CACHE");
    if (cache.empty()) {
        const fs::path home = environmentValue("HF_HOME");
        cache = (home.empty() ? userCacheFolder().parent_path() / "huggingface" : home) / "hub";
    }
    return cache / ("models--" + repository.replace(repository.find('/'), 1, "--")) / "snapshots";
}

/// As huggingface_hub reads it.
bool isHubOffline() {
    return std::ranges::any_of(std::array{"1", "on", "yes", "true"}, [](std::string_view word) {
        return sameButForAsciiCase(environmentValue("HF_HUB_OFFLINE"), word);
    });
}

/// In the order of PublishedFile::Host.
struct HostAddress {
    /// The environment variable that names another place.
    const char* variable;
    std::string_view usual;
    std::string_view beforeRepository;
    std::string_view beforeRevision;
};
constexpr std::array<HostAddress, 3> hostAddresses{
    {{"HF_ENDPOINT", "https://huggingface.co", "", "resolve"},
     {"SEMBLANCE_GITHUB_ENDPOINT", "https://github.com", "", "raw"},
     {"SEMBLANCE_MODELSCOPE_ENDPOINT", "https://www.modelscope.cn", "models/", "resolve"}}};

std::string addressOf(const PublishedFile& file) {
    const HostAddress& address = hostAddresses.at(static_cast<std::size_t>(file.host));
    std::string_view host = environmentValue(address.variable);
    if (host.empty()) {
        host = address.usual;
    }
    return fmt::format("{}/{}{}/{}/{}/{}{}", host.substr(0, host.find_last_not_of('/') + 1),
                       address.beforeRepository, file.repository, address.beforeRevision,
                       file.revision, file.subfolder, file.name);
}

/// The archive of a file, as a file of its own.
std::optional<PublishedFile> packedFormOf(const PublishedFile& file) {
    if (!file.archive) {
        return std::nullopt;
    }
    const auto& [name, size, sha256] = *file.archive;
    return PublishedFile{file.repository, file.revision, name, size, sha256, file.host};
}

fs::path partialOf(const PublishedFile& file) {
    return file.path() += ".part";
}

/// Zero if it is absent.
std::int64_t sizeOnDisk(const fs::path& file) {
    std::error_code absent;
    const std::uintmax_t size = file_size(file, absent);
    return absent ? 0 : static_cast<std::int64_t>(size);
}

void readInPieces(const fs::path& file, const std::function<void(ByteView)>& take) {
    const MappedFile mapped(file);
    inBatches(mapped.bytes(), pieceOfFile, [&](ByteView piece) {
        take(piece);
        mapped.evict();
    });
}

/// Throws Error with the cause alone if it cannot be read.
bool hasDigest(const fs::path& file, std::string_view sha256, const Job& job) {
    const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> state(EVP_MD_CTX_new(),
                                                                   EVP_MD_CTX_free);
    EVP_DigestInit(state.get(), EVP_sha256());
    readInPieces(file, [&](ByteView piece) {
        job.checkpoint();
        EVP_DigestUpdate(state.get(), piece.data(), piece.size());
    });
    std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
    EVP_DigestFinal(state.get(), digest.data(), nullptr);
    return fmt::format("{:02x}", fmt::join(digest, "")) == sha256;
}

/// Empty if `path` is the published file.
std::string faultOf(const fs::path& path, const PublishedFile& file, const Job& job) try {
    return hasDigest(path, file.sha256, job)
               ? ""
               : translate("{}: it is damaged or is not {}: its checksum is wrong", path.string(),
                           file.repository);
} catch (const Error& error) {
    return fmt::format("{}: {}", path.string(), error.what());
}

/// Returns why there is no sound copy in `folder`; empty if one is now in the partial file.
std::string copyFrom(const fs::path& folder, const PublishedFile& file, Job& job) {
    std::vector<fs::path> sources = file.candidatesIn(folder);
    if (sources.empty()) {
        sources.push_back(folder / file.name);
    }
    std::string fault;
    const auto sound = std::ranges::find_if(sources, [&](const fs::path& source) {
        fault = faultOf(source, file, job);
        return fault.empty();
    });
    if (sound != sources.end()) {
        job.begin(translate("Copying {}", file.repository), file.size, Progress::Unit::Bytes);
        std::ofstream out(partialOf(file));
        readInPieces(*sound, [&](ByteView piece) {
            if (!(out << asText(piece)).flush()) {
                throw Error(translate("cannot write {}: {}", partialOf(file).string(),
                                      std::generic_category().message(errno)));
            }
            job.advance(std::ssize(piece));
        });
    }
    return fault;
}

void downloadSoundly(const PublishedFile& file, Job& job, const Patience& patience) try {
    // What an earlier run left may be to blame, so that gets a second chance from the start.
    for (bool resumed = sizeOnDisk(partialOf(file)) > 0;; resumed = false) {
        download(addressOf(file), partialOf(file), file.size,
                 translate("Downloading {}", file.repository), job, patience);
        job.begin(translate("Checking the download"));
        if (hasDigest(partialOf(file), file.sha256, job)) {
            return;
        }
        fs::remove(partialOf(file));
        if (!resumed) {
            throw Error(translate("the file on the server has changed: its checksum is wrong"));
        }
    }
} catch (const Error& error) {
    const bool anyKept = sizeOnDisk(partialOf(file)) > 0;
    if (std::error_code left; !anyKept) {
        fs::remove(partialOf(file), left);
    }
    throw Error(
        anyKept
            ? translate("cannot download {}: {}. Try again to go on from where it stopped, or give "
                        "a folder that holds the file",
                        addressOf(file), error.what())
            : translate(
                  "cannot download {}: {}. Try again later, or give a folder that holds the file",
                  addressOf(file), error.what()));
}

/// Leaves a sound copy in the partial file.
void fetch(const PublishedFile& file, const std::optional<fs::path>& folder, Job& job,
           const Patience& patience) {
    const std::string fault =
        copyFrom(folder.value_or(snapshotsOf(std::string(file.repository))), file, job);
    if (fault.empty()) {
        return;
    }
    if (folder) {
        throw Error(fault);
    }
    if (isHubOffline()) {
        throw Error(translate("cannot download {}: HF_HUB_OFFLINE is set. Unset it, or give "
                              "a folder that holds the file",
                              addressOf(file)));
    }
    downloadSoundly(file, job, patience);
}

/// From the partial file of the one to that of the other.
void unpack(const PublishedFile& packed, const PublishedFile& file, Job& job) {
    job.begin(translate("Unpacking {}", file.repository));
    Bytes in = readFile(partialOf(packed), packed.size);
    Bytes out(file.size);
    auto size = static_cast<unsigned>(out.size());
    const int outcome = BZ2_bzBuffToBuffDecompress(reinterpret_cast<char*>(out.data()), &size,
                                                   reinterpret_cast<char*>(in.data()),
                                                   static_cast<unsigned>(in.size()), 0, 0);
    writeFile(partialOf(file), out);
    fs::remove(partialOf(packed));
    if (outcome != BZ_OK || !hasDigest(partialOf(file), file.sha256, job)) {
        fs::remove(partialOf(file));
        throw Error(translate("{} does not unpack to {}", packed.name, file.name));
    }
}

} // namespace

fs::path PublishedFile::path() const {
    return userDataFolder() / "networks" / repository / name;
}

bool PublishedFile::seemsKept() const {
    return sizeOnDisk(path()) == size;
}

std::int64_t PublishedFile::bytesLacking() const {
    const PublishedFile fetched = packedFormOf(*this).value_or(*this);
    return seemsKept() ? 0
                       : std::max<std::int64_t>(0, fetched.size - sizeOnDisk(partialOf(fetched)));
}

void PublishedFile::verify(const Job& job) const {
    if (const std::string fault = faultOf(path(), *this, job); !fault.empty()) {
        throw Error(translate("the network's weights cannot be used ({}). {}", fault,
                              translated(howToGet)));
    }
}

Bytes PublishedFile::soundContent(const Job& job) const {
    verify(job);
    return readFile(path(), size);
}

std::vector<fs::path> PublishedFile::candidatesIn(const fs::path& folder) const {
    // As deep as hub/models--OWNER--NAME/snapshots/COMMIT.
    constexpr int deepest = 4;
    std::vector<fs::path> found;
    std::error_code unreadable;
    for (fs::recursive_directory_iterator entry(folder,
                                                fs::directory_options::skip_permission_denied |
                                                    fs::directory_options::follow_directory_symlink,
                                                unreadable),
         end;
         !unreadable && entry != end; entry.increment(unreadable)) {
        if (entry.depth() >= deepest) {
            entry.disable_recursion_pending();
        }
        if (entry->path().filename() == name && sizeOnDisk(*entry) == size) {
            found.push_back(*entry);
        }
    }
    return found;
}

bool PublishedFile::seemsToBeIn(const fs::path& folder) const {
    const std::optional<PublishedFile> packed = packedFormOf(*this);
    return !candidatesIn(folder).empty() || (packed && !packed->candidatesIn(folder).empty());
}

void PublishedFile::obtain(const std::optional<fs::path>& folder, Job& job,
                           const Patience& patience) const {
    std::error_code reportedOnWriting;
    create_directories(path().parent_path(), reportedOnWriting);
    FileLock lock(path().parent_path() / "download.lock");
    while (!lock.tryAcquire(FileLock::Kind::Exclusive)) {
        job.begin(translate("Waiting for another program that is getting {}", repository), 1);
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    job.begin(translate("Checking {}", repository));
    if (faultOf(path(), *this, job).empty()) {
        return;
    }
    const std::optional<PublishedFile> packed = packedFormOf(*this);
    if (!packed || (folder && packed->candidatesIn(*folder).empty())) {
        fetch(*this, folder, job, patience);
    } else if (!folder || !copyFrom(*folder, *this, job).empty()) {
        fetch(*packed, folder, job, patience);
        unpack(*packed, *this, job);
    }
    flushToDisk(partialOf(*this));
    fs::rename(partialOf(*this), path());
}

} // namespace semblance
