#include "core/media/face_regions.h"

#include "core/media/tag_reader.h"

#include <exiv2/exiv2.hpp>
#include <fmt/format.h>

#include <sstream>

namespace semblance {
namespace {

constexpr std::string_view mwgRegions = "Xmp.mwg-rs.Regions";
constexpr std::string_view mwgRegionList = "Xmp.mwg-rs.Regions/mwg-rs:RegionList";

/// What EXIF's orientation does to the stored pixels: it mirrors them, and then turns them.
struct StoredPose {
    bool isMirrored = false;
    int quarterTurns = 0;

    static StoredPose of(const Tags& file) {
        constexpr auto poses = std::to_array<std::pair<bool, int>>({{false, 0},
                                                                    {true, 0},
                                                                    {false, 2},
                                                                    {true, 2},
                                                                    {true, 3},
                                                                    {false, 1},
                                                                    {true, 1},
                                                                    {false, 3}});
        const double orientation = TagReader(file).number({"Exif.Image.Orientation"}).value_or(1);
        const auto [isMirrored, quarterTurns] =
            poses.at(orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) - 1 : 0);
        return {isMirrored, quarterTurns};
    }

    [[nodiscard]] Region upright(Region stored) const {
        return turnedRegion(mirrored(stored), quarterTurns);
    }
    [[nodiscard]] Region stored(Region upright) const {
        return mirrored(turnedRegion(upright, -quarterTurns));
    }
    [[nodiscard]] Region mirrored(Region box) const {
        box.x = isMirrored ? 1 - box.x - box.width : box.x;
        return box;
    }
};

/// With blanks or commas between them. Those that it lacks are zero.
std::array<float, 4> fourNumbersIn(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream rest(text);
    rest.imbue(std::locale::classic());
    std::array<float, 4> numbers{};
    rest >> numbers[0] >> numbers[1] >> numbers[2] >> numbers[3];
    return numbers;
}

/// `area` is the start of its fields' keys. `whole` is for one that is in pixels.
Region centredAreaIn(const TagReader& in, const std::string& area, Size whole = {1, 1}) {
    const auto field = [&](const char* name) { return in.text({area + name}); };
    const auto [x, y, width, height] =
        fourNumbersIn(fmt::format("{} {} {} {}", field("x"), field("y"), field("w"), field("h")));
    const Size unit = field("unit").starts_with("pixel") ? whole : Size{1, 1};
    const auto across = static_cast<float>(std::max(1, unit.width));
    const auto down = static_cast<float>(std::max(1, unit.height));
    return {(x - width / 2) / across, (y - height / 2) / down, width / across, height / down};
}

/// `region` is the start of its fields' keys. A region may also be a pet or the point of focus.
bool isFaceRegion(const TagReader& in, const std::string& region) {
    const std::string type = in.text({region + "Type"});
    return type.empty() || type == "Face";
}

Size dimensionsIn(const TagReader& in, const std::string& start) {
    return {static_cast<int>(in.number({start + "w"}).value_or(0)),
            static_cast<int>(in.number({start + "h"}).value_or(0))};
}

/// True if either is not known.
bool haveOneShape(Size a, Size b) {
    // A RAW's sensor has a margin that its picture lacks.
    constexpr double mostStretch = 1.04;
    const double stretch = 1.0 * a.width * b.height / std::max(1.0, 1.0 * a.height * b.width);
    return std::min({a.width, a.height, b.width, b.height}) <= 0 ||
           (stretch < mostStretch && stretch * mostStretch > 1);
}

struct WrittenFaces {
    /// Their boxes are as they were written.
    std::vector<NamedFace> faces;
    /// What they were measured on; zero if that is not said.
    Size size;
};

WrittenFaces writtenFacesIn(const TagReader& in) {
    WrittenFaces written;
    for (const auto& [space, area, size] :
         {std::tuple<std::string, std::string, std::string>(
              "mwg-rs", "Area/stArea:", "AppliedToDimensions/stDim:"),
          {"acdsee-rs", "DLYArea/acdsee-stArea:", "AppliedToDimensions/acdsee-stDim:"}}) {
        written.size = dimensionsIn(in, fmt::format("Xmp.{0}.Regions/{0}:{1}", space, size));
        for (const std::string& key : in.keysEndingIn(fmt::format("/{}:Name", space))) {
            if (const std::string region = key.substr(0, key.rfind(':') + 1);
                isFaceRegion(in, region)) {
                written.faces.push_back(
                    {in.text({key}), centredAreaIn(in, region + area, written.size)});
            }
        }
        if (!written.faces.empty()) {
            return written;
        }
    }
    for (const std::string& key : in.keysEndingIn(":PersonDisplayName")) {
        const auto [x, y, width, height] =
            fourNumbersIn(in.text({key.substr(0, key.rfind(':') + 1) + "Rectangle"}));
        written.faces.push_back({in.text({key}), {x, y, width, height}});
    }
    return {written.faces};
}

void addXmpText(Exiv2::XmpData& xmp, const std::string& key, const std::string& text) {
    // Exiv2 would take a name that begins with type= for something else.
    Exiv2::XmpTextValue value;
    value.value_ = text;
    xmp.add(Exiv2::XmpKey(key), &value);
}

/// Appends the regions of `from` that the faces leave standing. Returns how many those are.
int copyOtherRegions(const Tags& from, std::span<const NamedFace> stored, Exiv2::XmpData& xmp) {
    const TagReader in(from);
    int count = 0;
    for (std::size_t number = 1; number <= mostKeywords; ++number) {
        const std::string item = fmt::format("{}[{}]", mwgRegionList, number);
        const Region box = centredAreaIn(in, item + "/mwg-rs:Area/stArea:");
        const auto isNamedNow = [&](const NamedFace& face) { return frameOneFace(face.box, box); };
        if (box.x + box.width <= 0 ||
            (isFaceRegion(in, item + "/mwg-rs:") && (!in.text({item + "/mwg-rs:Name"}).empty() ||
                                                     std::ranges::any_of(stored, isNamedNow)))) {
            continue;
        }
        ++count;
        for (const Exiv2::Xmpdatum& field : from.xmp) {
            if (const std::string key = field.key(); key.starts_with(item + '/')) {
                xmp.add(Exiv2::XmpKey(
                            fmt::format("{}[{}]{}", mwgRegionList, count, key.substr(item.size()))),
                        &field.value());
            }
        }
    }
    return count;
}

} // namespace

std::vector<NamedFace> namedFacesIn(const TagReader& in, const Tags& file) {
    const auto [written, size] = writtenFacesIn(in);
    if (written.empty()) {
        return {};
    }
    StoredPose pose = StoredPose::of(file);
    if (!haveOneShape(size, file.size)) {
        if (pose.quarterTurns % 2 == 0 || !haveOneShape({size.height, size.width}, file.size)) {
            return {};
        }
        pose = {}; // Some programs measure on the upright picture.
    }
    std::vector<NamedFace> faces;
    for (const auto& [name, box] : written) {
        if (const std::optional<Region> inside = partInPicture(pose.upright(box));
            inside && !name.empty()) {
            faces.push_back({name, *inside});
        }
    }
    return faces;
}

void writeNamedFaces(std::span<const NamedFace> faces, Size upright, const Tags& file,
                     Exiv2::XmpData& xmp) {
    const auto isMwg = [](const Exiv2::Xmpdatum& field) {
        return field.key().starts_with(mwgRegions);
    };
    const Tags before{.xmp = std::ranges::any_of(xmp, isMwg) ? xmp : file.xmp};
    for (auto field = xmp.begin(); field != xmp.end();) {
        // The other two kinds would go on giving the old names.
        const bool isRegion = isMwg(*field) || field->key().starts_with("Xmp.MP.RegionInfo") ||
                              field->key().starts_with("Xmp.acdsee-rs.Regions");
        field = isRegion ? xmp.erase(field) : std::next(field);
    }

    const StoredPose pose = StoredPose::of(file);
    std::vector<NamedFace> stored;
    for (const auto& [name, box] : faces) {
        stored.push_back({name, pose.stored(box)});
    }
    const Size size = pose.quarterTurns % 2 == 0 ? upright : Size{upright.height, upright.width};
    const std::string dimensions = fmt::format("{}/mwg-rs:AppliedToDimensions/stDim:", mwgRegions);
    addXmpText(xmp, dimensions + "w", std::to_string(size.width));
    addXmpText(xmp, dimensions + "h", std::to_string(size.height));
    addXmpText(xmp, dimensions + "unit", "pixel");
    Exiv2::XmpTextValue list;
    list.setXmpArrayType(Exiv2::XmpValue::xaBag);
    xmp.add(Exiv2::XmpKey(std::string(mwgRegionList)), &list);

    int number = copyOtherRegions(before, stored, xmp);
    for (const auto& [name, box] : stored) {
        const std::string region = fmt::format("{}[{}]/mwg-rs:", mwgRegionList, ++number);
        addXmpText(xmp, region + "Name", name);
        addXmpText(xmp, region + "Type", "Face");
        for (const auto& [field, value] : {std::pair("x", box.x + box.width / 2),
                                           {"y", box.y + box.height / 2},
                                           {"w", box.width},
                                           {"h", box.height}}) {
            addXmpText(xmp, region + "Area/stArea:" + field, fmt::format("{:.5f}", value));
        }
        addXmpText(xmp, region + "Area/stArea:unit", "normalized");
    }
}

} // namespace semblance
