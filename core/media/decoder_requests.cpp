#include "core/media/decoder_requests.h"

#include "core/base/blob.h"
#include "core/base/causes.h"
#include "core/media/file_kinds.h"
#include "core/media/jpeg_copy.h"
#include "core/media/name_dates.h"
#include "core/media/video/read_video.h"

namespace semblance {
namespace {

namespace fs = std::filesystem;

enum class RequestKind : std::uint8_t {
    ReadFile,
    ReadContent,
    Pixels,
    Traits,
    PixelHash,
    Metadata,
    JpegCopy,
    Sidecar
};

/// An answer ends with one of these, so that a large one is not copied to make room for it.
enum class AnswerKind : std::uint8_t { Done, Failed };

BlobWriter requestFor(RequestKind kind) {
    BlobWriter out;
    out.number(static_cast<std::int32_t>(kind));
    return out;
}

template <typename Texts>
void writeTexts(BlobWriter& out, const Texts& texts) {
    out.number(static_cast<std::int32_t>(texts.size()));
    for (const auto& text : texts) {
        out.bytes(asBytes(std::string(text)));
    }
}

template <typename Text = std::string>
std::vector<Text> readTexts(BlobReader& in) {
    std::vector<Text> texts(in.integer(0, 1 << 20));
    std::ranges::generate(texts, [&] { return Text(asText(in.bytes())); });
    return texts;
}

Bytes pixelsFor(BlobReader& in) {
    const fs::path file = asText(in.bytes());
    const Size bounds{in.number<int>(), in.number<int>()};
    const auto backdrop = static_cast<Backdrop>(in.integer(0, 1));
    const bool hasSecond = in.integer(0, 1) == 1;
    const auto second = in.number<float>();
    Image image =
        readsAsVideo(file.native())
            ? decodeVideoFrame(file, hasSecond ? std::optional(second) : std::nullopt, bounds)
            : decodePhoto(
                  readFile(file, maxPhotoBytes),
                  [=](Size size) { return shrunkToFit(size, bounds); }, backdrop)
                  .image;
    BlobWriter size;
    size.number(image.size.width);
    size.number(image.size.height);
    const Bytes trailer = size.take();
    image.pixels.reserve(image.pixels.size() + trailer.size() + 1);
    image.pixels.insert(image.pixels.end(), trailer.begin(), trailer.end());
    return std::move(image.pixels);
}

/// Throws Error for a video, without reading it.
Bytes readPhotoFile(const fs::path& file) {
    if (readsAsVideo(file.native())) {
        throw Error(translate("it is a video, and not a photo"));
    }
    return readFile(file, maxPhotoBytes);
}

Bytes traitsFor(BlobReader& in) {
    const FileTraits traits = traitsOf(readPhotoFile(asText(in.bytes())));
    BlobWriter out;
    out.number(traits.furtherFrames);
    out.number(traits.transparent);
    out.number(traits.deep);
    out.number(traits.quality);
    for (const auto& [kind, hash] : traits.inventory) {
        out.number(static_cast<std::int32_t>(kind));
        out.number(hash);
    }
    return out.take();
}

Bytes pixelHashFor(BlobReader& in) {
    const Bytes file = readPhotoFile(asText(in.bytes()));
    BlobWriter out;
    out.number(hashOf(
        decodePhoto(file, std::identity(), static_cast<Backdrop>(in.integer(0, 1))).image.pixels));
    return out.take();
}

Bytes metadataFor(BlobReader& in) {
    const fs::path file = asText(in.bytes());
    const auto [metadata, problems] = readMetadata(file, readTexts<fs::path>(in));
    BlobWriter out;
    out.bytes(metadata.toBlob());
    writeTexts(out, problems);
    return out.take();
}

Bytes jpegCopyFor(BlobReader& in) {
    const Bytes file = readPhotoFile(asText(in.bytes()));
    const int longestSide = in.integer(1, longestJpegSide);
    const int quarterTurns = in.integer(0, 3);
    return jpegCopyOf(file, longestSide, quarterTurns, Metadata::fromBlob(in.bytes()));
}

Bytes sidecarFor(BlobReader& in) {
    SidecarContent content{asText(in.bytes()),    readTexts<fs::path>(in), in.number<int>(),
                           in.number<int>() != 0, readTexts(in),           readTexts(in),
                           readTexts(in)};
    if (in.number<int>() == 0) {
        content.rating.reset();
    }
    content.corrections = Corrections::fromText(std::string(asText(in.bytes())));
    Metadata named = Metadata::fromBlob(in.bytes());
    content.people = std::move(named.people);
    content.faces = in.number<int>() != 0 ? std::optional(named.faces) : std::nullopt;
    content.size = {in.number<int>(), in.number<int>()};
    const std::string text = sidecarText(content);
    return {text.begin(), text.end()};
}

Bytes resultOf(BlobReader in) {
    switch (static_cast<RequestKind>(in.number<std::int32_t>())) {
    case RequestKind::ReadFile: {
        const fs::path file = asText(in.bytes());
        return packOutcome(readPhoto(file, static_cast<ReadMode>(in.integer(0, 1))));
    }
    case RequestKind::ReadContent: {
        const ByteView content = in.bytes();
        return packOutcome(ReadPhoto{hashOf(content), makeWorkingImage(content)});
    }
    case RequestKind::Pixels:
        return pixelsFor(in);
    case RequestKind::Traits:
        return traitsFor(in);
    case RequestKind::PixelHash:
        return pixelHashFor(in);
    case RequestKind::Metadata:
        return metadataFor(in);
    case RequestKind::JpegCopy:
        return jpegCopyFor(in);
    default:
        return sidecarFor(in);
    }
}

/// Throws Error with the cause.
Bytes resultIn(DecoderAnswer answer) {
    if (const auto* end = std::get_if<DecoderEnd>(&answer)) {
        throw Error(translatedCause(end->reason));
    }
    Bytes result = std::move(std::get<Bytes>(answer));
    const auto kind = static_cast<AnswerKind>(result.at(result.size() - 1));
    result.pop_back();
    if (kind == AnswerKind::Failed) {
        throw Error(translatedCause(asText(result)));
    }
    return result;
}

/// A process that has served other files gets a second chance in a fresh one.
DecoderAnswer askWithCare(DecoderPool& pool, const Bytes& request, const Job& job) {
    DecoderAnswer answer = pool.ask(request, job);
    const auto* end = std::get_if<DecoderEnd>(&answer);
    return end != nullptr && end->cause != DecoderEnd::Cause::TooSlow
               ? DecoderPool::askAlone(request, job)
               : std::move(answer);
}

/// `further` follows the file's path in the request. Its Error names the file.
Bytes askAbout(const fs::path& file, RequestKind kind, const Job& job,
               std::initializer_list<int> further = {}) {
    BlobWriter out = requestFor(kind);
    out.bytes(asBytes(file.native()));
    for (const int number : further) {
        out.number(number);
    }
    try {
        return resultIn(askWithCare(DecoderPool::shared(), out.take(), job));
    } catch (const Error& error) {
        throw Error(file.string() + ": " + error.what());
    }
}

Bytes readRequest(const fs::path& file, ReadMode mode) {
    BlobWriter out = requestFor(RequestKind::ReadFile);
    out.bytes(asBytes(file.native()));
    out.number(static_cast<std::int32_t>(mode));
    return out.take();
}

ReadPhoto pictureFrom(const Bytes& request) {
    ReadOutcome outcome =
        unpackOutcome(resultIn(askWithCare(DecoderPool::shared(), request, Job())));
    if (const auto* failure = std::get_if<ReadFailure>(&outcome)) {
        throw Error(translatedCause(failure->reason));
    }
    return std::move(std::get<ReadPhoto>(outcome));
}

} // namespace

Bytes answerRequest(ByteView request) {
    const auto failure = [](std::string_view cause) {
        Bytes answer(cause.begin(), cause.end());
        answer.push_back(static_cast<std::uint8_t>(AnswerKind::Failed));
        return answer;
    };
    try {
        Bytes answer = resultOf(BlobReader(request));
        answer.push_back(static_cast<std::uint8_t>(AnswerKind::Done));
        return answer;
    } catch (const Error& error) {
        return failure(error.what());
    } catch (const std::bad_alloc&) {
        return failure(translatable("there was not enough memory to decode it"));
    }
}

ReadOutcome readPhotoApart(DecoderPool& pool, const fs::path& file, ReadMode mode, const Job& job) {
    const Bytes request = readRequest(file, mode);
    DecoderAnswer answer =
        mode == ReadMode::Alone ? DecoderPool::askAlone(request, job) : pool.ask(request, job);
    const auto* end = std::get_if<DecoderEnd>(&answer);
    if (end == nullptr) {
        return unpackOutcome(resultIn(std::move(answer)));
    }
    if (mode == ReadMode::Alongside && end->cause != DecoderEnd::Cause::TooSlow) {
        return ReadAlone();
    }
    const bool lasting = end->cause != DecoderEnd::Cause::Outside;
    return ReadFailure{lasting ? end->reason : fmt::format(causes::triedAgain, end->reason),
                       lasting};
}

ReadPhoto readPictureApart(const fs::path& file) {
    // A pipe, as from <(…), is this process's alone.
    std::error_code unknown;
    return is_regular_file(file, unknown)
               ? pictureFrom(readRequest(fs::canonical(file, unknown), ReadMode::Alone))
               : readPictureApart(readFile(file, maxPhotoBytes));
}

ReadPhoto readPictureApart(ByteView content) {
    BlobWriter out = requestFor(RequestKind::ReadContent);
    out.bytes(content);
    return pictureFrom(out.take());
}

FileTraits traitsApart(const fs::path& file, const Job& job) {
    const Bytes result = askAbout(file, RequestKind::Traits, job);
    BlobReader in(result);
    FileTraits traits{in.number<std::uint64_t>(), in.number<std::uint8_t>() != 0,
                      in.number<std::uint8_t>() != 0, in.integer(1, 100)};
    while (!in.atEnd()) {
        const auto kind = static_cast<Extra>(in.integer(0, extraNames.size() - 1));
        traits.inventory.emplace(kind, in.number<std::uint64_t>());
    }
    return traits;
}

std::uint64_t pixelHashApart(const fs::path& file, Backdrop backdrop, const Job& job) {
    return BlobReader(askAbout(file, RequestKind::PixelHash, job, {static_cast<int>(backdrop)}))
        .number<std::uint64_t>();
}

Image loadPhotoApart(const PictureFile& file, Size bounds, const Job& job, Backdrop backdrop) {
    Image image;
    image.pixels = askAbout(file.path, RequestKind::Pixels, job,
                            {bounds.width, bounds.height, static_cast<int>(backdrop),
                             file.second ? 1 : 0, std::bit_cast<int>(file.second.value_or(0))});
    BlobReader size(ByteView(image.pixels).last(2 * sizeof(int)));
    image.size = {size.number<int>(), size.number<int>()};
    image.pixels.resize(image.stride() * image.size.height);
    return image;
}

std::optional<MetadataReading> readMetadataApart(DecoderPool& pool, const fs::path& file,
                                                 std::span<const fs::path> sidecars,
                                                 const Job& job) {
    BlobWriter out = requestFor(RequestKind::Metadata);
    out.bytes(asBytes(file.native()));
    writeTexts(out, sidecars);
    DecoderAnswer answer = askWithCare(pool, out.take(), job);
    if (const auto* end = std::get_if<DecoderEnd>(&answer);
        end != nullptr && end->cause != DecoderEnd::Cause::Outside) {
        // A sidecar that stops the reader must not cost the photo what the rest says.
        if (!sidecars.empty()) {
            std::optional<MetadataReading> rest =
                readMetadataApart(pool, file, sidecars.first(sidecars.size() - 1), job);
            if (rest && rest->problems.empty()) {
                rest->problems.push_back(sidecars.back().string() + ": " + end->reason);
            }
            return rest;
        }
        return MetadataReading{{.taken = dateInName(file.filename().native())},
                               {file.string() + ": " + end->reason}};
    }
    try {
        const Bytes result = resultIn(std::move(answer));
        BlobReader in(result);
        return MetadataReading{Metadata::fromBlob(in.bytes()), readTexts(in)};
    } catch (const Error&) {
        return std::nullopt;
    }
}

Bytes jpegCopyApart(const fs::path& file, int longestSide, int quarterTurns,
                    const Metadata& details, const Job& job) {
    BlobWriter out = requestFor(RequestKind::JpegCopy);
    out.bytes(asBytes(file.native()));
    out.number(longestSide);
    out.number(quarterTurns);
    out.bytes(details.toBlob());
    return resultIn(askWithCare(DecoderPool::shared(), out.take(), job));
}

std::string sidecarTextApart(const SidecarContent& content) {
    BlobWriter out = requestFor(RequestKind::Sidecar);
    out.bytes(asBytes(content.photo.native()));
    writeTexts(out, content.bases);
    out.number(content.rating.value_or(0));
    out.number(content.favourite ? 1 : 0);
    for (const auto* names : {&content.keywords, &content.albums, &content.topics}) {
        writeTexts(out, *names);
    }
    out.number(content.rating ? 1 : 0);
    out.bytes(asBytes(content.corrections.text()));
    out.bytes(Metadata{.people = content.people,
                       .faces = content.faces.value_or(std::vector<NamedFace>())}
                  .toBlob());
    for (const int number : {content.faces ? 1 : 0, content.size.width, content.size.height}) {
        out.number(number);
    }
    return std::string(asText(resultIn(askWithCare(DecoderPool::shared(), out.take(), Job()))));
}

} // namespace semblance
