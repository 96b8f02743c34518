#include "core/media/metadata.h"

#include "core/base/blob.h"
#include "core/places/gazetteer.h"

namespace semblance {
namespace {

/// The blobs of version 1 begin with a flag, which is 0 or 1.
constexpr std::uint8_t metadataBlobVersion = 4;

template <typename Value, typename Write>
void writeOptional(BlobWriter& out, const std::optional<Value>& value, const Write& write) {
    out.number<std::uint8_t>(value ? 1 : 0);
    if (value) {
        write(*value);
    }
}

/// Those that version 2 has added, in their order.
template <typename AnyMetadata>
auto laterTextsOf(AnyMetadata& metadata) {
    return std::array{&metadata.place.district, &metadata.place.region, &metadata.place.country,
                      &metadata.title,          &metadata.label,        &metadata.album};
}

void readLaterFields(BlobReader& in, int version, Metadata& metadata) {
    const auto precision = static_cast<Precision>(in.integer(0, static_cast<int>(Precision::Year)));
    if (metadata.taken) {
        metadata.taken->precision = precision;
    }
    metadata.favourite = in.number<std::uint8_t>() != 0;
    metadata.adobeRgb = in.number<std::uint8_t>() != 0;
    for (std::string* text : laterTextsOf(metadata)) {
        *text = asText(in.bytes());
    }
    constexpr int mostEntries = 1 << 14;
    metadata.people.resize(in.integer(0, mostEntries));
    for (std::string& person : metadata.people) {
        person = asText(in.bytes());
    }
    metadata.keywordParents.resize(in.integer(0, mostEntries));
    for (auto& [keyword, parent] : metadata.keywordParents) {
        keyword = asText(in.bytes());
        parent = asText(in.bytes());
    }
    metadata.faces.resize(version >= 3 ? in.integer(0, mostEntries) : 0);
    for (auto& [name, box] : metadata.faces) {
        name = asText(in.bytes());
        box = {in.number<float>(), in.number<float>(), in.number<float>(), in.number<float>()};
        BlobReader::require(partInPicture(box).has_value());
    }
    if (version >= 4) {
        metadata.hasMotion = in.number<std::uint8_t>() != 0;
        metadata.livePhotoId = asText(in.bytes());
    }
}

} // namespace

Bytes Metadata::toBlob() const {
    BlobWriter out;
    const auto writeInt = [&](std::int32_t value) { out.number(value); };
    out.number(metadataBlobVersion);
    writeOptional(out, taken, [&](const CaptureTime& time) {
        out.number(time.clock);
        writeInt(time.milliseconds);
        writeInt(time.fromName ? 1 : 0);
        writeOptional(out, time.offsetMinutes, writeInt);
    });
    writeOptional(out, position, [&](Position at) {
        out.number(at.latitude);
        out.number(at.longitude);
    });
    writeOptional(out, rating, writeInt);
    for (const float value :
         {exposure.seconds, exposure.aperture, exposure.focalMillimetres, exposure.iso}) {
        out.number(value);
    }
    for (const std::string* text : {&camera, &lens, &place.town, &caption}) {
        out.bytes(asBytes(*text));
    }
    writeInt(static_cast<int>(taken.value_or(CaptureTime()).precision));
    out.number(favourite);
    out.number(adobeRgb);
    for (const std::string* text : laterTextsOf(*this)) {
        out.bytes(asBytes(*text));
    }
    writeInt(static_cast<int>(people.size()));
    for (const std::string& person : people) {
        out.bytes(asBytes(person));
    }
    writeInt(static_cast<int>(keywordParents.size()));
    for (const auto& [keyword, parent] : keywordParents) {
        out.bytes(asBytes(keyword));
        out.bytes(asBytes(parent));
    }
    writeInt(static_cast<int>(faces.size()));
    for (const auto& [name, box] : faces) {
        out.bytes(asBytes(name));
        for (const float value : {box.x, box.y, box.width, box.height}) {
            out.number(value);
        }
    }
    out.number(hasMotion);
    out.bytes(asBytes(livePhotoId));
    for (const std::string& keyword : keywords) {
        out.bytes(asBytes(keyword));
    }
    return out.take();
}

Metadata Metadata::fromBlob(ByteView blob) {
    const int version = blob.empty() ? 1 : std::max<int>(1, blob.front());
    BlobReader::require(version <= metadataBlobVersion);
    BlobReader in(blob.subspan(version > 1 ? 1 : 0));
    const auto present = [&] { return in.number<std::uint8_t>() != 0; };
    Metadata metadata;
    if (present()) {
        CaptureTime& time = metadata.taken.emplace(CaptureTime{.clock = in.number<ClockTime>(),
                                                               .milliseconds = in.integer(0, 999),
                                                               .fromName = in.integer(0, 1) == 1});
        time.offsetMinutes = present() ? std::optional(in.integer(-1440, 1440)) : std::nullopt;
    }
    if (present()) {
        const Position at{in.number<double>(), in.number<double>()};
        BlobReader::require(isOnEarth(at));
        metadata.position = at;
    }
    if (present()) {
        metadata.rating = in.integer(-1, 5);
    }
    metadata.exposure = {in.number<float>(), in.number<float>(), in.number<float>(),
                         in.number<float>()};
    for (std::string* text :
         {&metadata.camera, &metadata.lens, &metadata.place.town, &metadata.caption}) {
        *text = asText(in.bytes());
    }
    if (version > 1) {
        readLaterFields(in, version, metadata);
    } else {
        // Its file may be on a drive that is away, and so not be read again for long.
        metadata.place = metadata.position ? placeAt(*metadata.position) : Place();
    }
    while (!in.atEnd()) {
        metadata.keywords.emplace_back(asText(in.bytes()));
    }
    return metadata;
}

} // namespace semblance
