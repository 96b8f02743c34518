#include "core/media/read_photo.h"

#include "core/base/blob.h"
#include "core/base/translate.h"
#include "core/media/file_kinds.h"
#include "core/media/video/read_video.h"

namespace semblance {
namespace {

constexpr std::uintmax_t mostBytesAlongside = 150'000'000;
constexpr std::int64_t mostPixelsAlongside = 40'000'000;

ReadOutcome decodeForIndex(ByteView file, ReadMode mode) {
    const auto chooseSize = [&](Size size) {
        if (mode == ReadMode::Alongside &&
            std::int64_t{size.width} * size.height > mostPixelsAlongside &&
            !decodesInStrips(file)) {
            throw ReadAlone();
        }
        return workingSize(size);
    };
    try {
        return ReadPhoto{hashOf(file), makeWorkingImage(decodePhoto(file, chooseSize))};
    } catch (const ReadAlone& request) {
        return request;
    } catch (const Error& error) {
        return ReadFailure{error.what(), true};
    }
}

} // namespace

ReadOutcome readPhoto(const std::filesystem::path& file, ReadMode mode) {
    try {
        if (readsAsVideo(file.native())) {
            return readVideo(file, mode);
        }
        std::error_code unknown;
        if (mode == ReadMode::Alongside && file_size(file, unknown) > mostBytesAlongside &&
            !unknown) {
            return ReadAlone();
        }
        return decodeForIndex(readFile(file, maxPhotoBytes), mode);
    } catch (const Error& error) {
        return ReadFailure{error.what()};
    } catch (const std::bad_alloc&) {
        return ReadFailure{translatable("there was not enough memory to decode it")};
    }
}

Bytes packOutcome(const ReadOutcome& outcome) {
    BlobWriter out;
    out.number(static_cast<std::int32_t>(outcome.index()));
    if (const auto* photo = std::get_if<ReadPhoto>(&outcome)) {
        const auto& [size, taken, truncated, decoder, video] = photo->working.facts;
        out.number(photo->fileHash);
        out.bytes(photo->working.jpeg);
        for (const std::int32_t number :
             {size.width, size.height, truncated ? 1 : 0, taken ? 1 : 0}) {
            out.number(number);
        }
        out.number(taken.value_or(0));
        out.bytes(video ? video->toBlob() : Bytes());
        for (const Bytes& jpeg : photo->furtherJpegs) {
            out.bytes(jpeg);
        }
    } else if (const auto* failure = std::get_if<ReadFailure>(&outcome)) {
        out.bytes(asBytes(failure->reason));
        out.number<std::int32_t>(failure->lasting ? 1 : 0);
    }
    return out.take();
}

ReadOutcome unpackOutcome(ByteView packed) {
    BlobReader in(packed);
    const auto flag = [&in] { return in.integer(0, 1) == 1; };
    switch (in.integer(0, 2)) {
    case 1: {
        ReadPhoto photo{in.number<std::uint64_t>()};
        std::ranges::copy(in.bytes(), std::back_inserter(photo.working.jpeg));
        PhotoFacts& facts = photo.working.facts;
        facts.size = {in.number<std::int32_t>(), in.number<std::int32_t>()};
        facts.truncated = flag();
        const bool isDated = flag();
        if (const auto taken = in.number<std::int64_t>(); isDated) {
            facts.taken = taken;
        }
        if (const ByteView video = in.bytes(); !video.empty()) {
            facts.video = std::make_shared<const VideoFacts>(VideoFacts::fromBlob(video));
        }
        while (!in.atEnd()) {
            const ByteView jpeg = in.bytes();
            photo.furtherJpegs.emplace_back(jpeg.begin(), jpeg.end());
        }
        return photo;
    }
    case 2:
        return ReadFailure{std::string(asText(in.bytes())), flag()};
    default:
        return ReadAlone();
    }
}

} // namespace semblance
