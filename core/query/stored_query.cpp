#include "core/query/stored_query.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/translate.h"
#include "core/media/jpeg.h"

namespace semblance {
namespace {

/// Writes the fields that fieldsOf() names.
struct FieldWriter {
    Json* object;

    template <typename Value>
    void operator()(const char* name, Value& value) const {
        if (value != Value()) {
            (*object)[name] = jsonOf(value);
        }
    }

    template <typename Value>
    static Json jsonOf(Value& value);
};

struct FieldReader {
    const Json* object;

    template <typename Value>
    void operator()(const char* name, Value& value) const {
        value = {};
        if (object->contains(name)) {
            read(object->at(name), value);
        }
    }

    template <typename Value>
    static void read(const Json& json, Value& value);
};

// Each names a type's fields, once for both ways.
void fieldsOf(TopicId& topic, const auto& field) {
    field("layer", topic.layer);
    field("index", topic.index);
}
void fieldsOf(TopicPush& push, const auto& field) {
    field("topic", push.topic);
    field("more", push.more);
}
void fieldsOf(Region& region, const auto& field) {
    field("x", region.x);
    field("y", region.y);
    field("width", region.width);
    field("height", region.height);
}
void fieldsOf(Period& period, const auto& field) {
    field("first", period.first);
    field("end", period.end);
}
void fieldsOf(DaysOfYear& days, const auto& field) {
    field("first", days.first);
    field("last", days.last);
}

void fieldsOf(Position& position, const auto& field) {
    field("latitude", position.latitude);
    field("longitude", position.longitude);
}

void fieldsOf(Area& area, const auto& field) {
    field("corners", area.corners);
}

void fieldsOf(WantedText& wanted, const auto& field) {
    field("text", wanted.text);
    field("whole", wanted.whole);
}
void fieldsOf(Surroundings& near, const auto& field) {
    fieldsOf(near.centre, field);
    field("kilometres", near.kilometres);
}
void fieldsOf(Example& example, const auto& field) {
    field("picture", example.picture);
    field("region", example.region);
    field("changes", example.changes);
}

void fieldsOf(Filter& filter, const auto& field) {
    Bytes folder(filter.subFolder.begin(), filter.subFolder.end());
    field("folder_hex", folder);
    filter.subFolder = asText(folder);
    field("name", filter.name);
    field("topics", filter.topics);
    field("keywords", filter.keywords);
    field("taken", filter.taken);
    field("camera", filter.camera);
    field("lens", filter.lens);
    field("place", filter.place);
    field("near", filter.near);
    field("shape", filter.shape);
    field("rating", filter.rating);
    field("favourites", filter.favourites);
    field("album", filter.album);
    field("people", filter.people);
    field("label", filter.label);
    field("days", filter.days);
    field("area", filter.area);
    field("nobody_else", filter.nobodyElse);
    field("says", filter.says);
    field("videos", filter.videos);
}

void fieldsOf(StoredQuery& stored, const auto& field) {
    Query& query = stored.query;
    field("model", stored.model);
    field("like", query.like);
    field("unlike", query.unlike);
    field("pushes", query.pushes);
    field("sketch", query.sketch);
    field("text", query.text);
    field("names", query.findsNames);
    field("mode", query.mode);
    field("kind_share", query.kindShare);
    field("verify", query.verify);
    field("stack", query.stack);
    field("filter", query.filter);
    field("order", query.order);
}

using SharedImage = std::shared_ptr<const Image>;

template <typename Value>
Json FieldWriter::jsonOf(Value& value) {
    constexpr int quality = 95;
    if constexpr (std::is_same_v<Value, Bytes>) {
        return asHex(value);
    } else if constexpr (std::is_same_v<Value, SharedImage>) {
        return asHex(encodeJpeg(*value, quality));
    } else if constexpr (std::is_same_v<Value, Picture>) {
        return std::visit([](auto& picture) { return jsonOf(picture); }, value);
    } else if constexpr (std::is_scalar_v<Value> || std::is_same_v<Value, std::string>) {
        return value;
    } else if constexpr (requires { value.has_value(); }) {
        return value ? jsonOf(*value) : Json();
    } else if constexpr (std::ranges::range<Value>) {
        Json list = Json::array();
        for (auto& item : value) {
            list.push_back(jsonOf(item));
        }
        return list;
    } else {
        Json fields = Json::object();
        fieldsOf(value, FieldWriter{&fields});
        return fields;
    }
}

template <typename Value>
void FieldReader::read(const Json& json, Value& value) {
    if constexpr (std::is_same_v<Value, Bytes>) {
        value = fromHex(json);
    } else if constexpr (std::is_same_v<Value, SharedImage>) {
        value = std::make_shared<const Image>(decodeJpeg(fromHex(json)));
    } else if constexpr (std::is_same_v<Value, Picture>) {
        json.is_string() ? read(json, value.template emplace<SharedImage>())
                         : read(json, value.template emplace<PhotoId>());
    } else if constexpr (std::is_scalar_v<Value> || std::is_same_v<Value, std::string>) {
        json.get_to(value);
    } else if constexpr (requires { value.has_value(); }) {
        read(json, value.emplace());
    } else if constexpr (std::ranges::range<Value>) {
        for (const Json& item : json) {
            read(item, value.emplace_back());
        }
    } else {
        fieldsOf(value, FieldReader{&json});
    }
}

bool isInRange(const Query& query) {
    const Filter& filter = query.filter;
    const auto isSound = [](const Example& example) {
        const Region region = example.region.value_or(Region());
        return region.x >= 0 && region.y >= 0 && region.width > 0 && region.height > 0 &&
               std::max({region.x, region.y, region.width, region.height}) <= 1.01F;
    };
    const Period ever = Period::parse("0001..").value_or(Period());
    const DaysOfYear days = filter.days.value_or(DaysOfYear{101, 101});
    return std::min(days.first, days.last) > 100 && std::max(days.first, days.last) <= 1231 &&
           query.mode <= Mode::Words && query.order <= PhotoOrder::Album &&
           filter.shape <= Shape::Panorama && filter.rating >= 0 && filter.rating <= 5 &&
           query.kindShare >= 0 && query.kindShare <= 1 &&
           (!filter.taken ||
            (ever.holds(filter.taken->first) && filter.taken->end > filter.taken->first &&
             filter.taken->end <= ever.end)) &&
           std::ranges::all_of(query.like, isSound) && std::ranges::all_of(query.unlike, isSound);
}

} // namespace

std::string StoredQuery::text() const {
    StoredQuery copy = *this;
    return jsonText(FieldWriter::jsonOf(copy));
}

StoredQuery StoredQuery::fromText(const std::string& text) {
    StoredQuery stored;
    try {
        FieldReader::read(Json::parse(text), stored);
    } catch (const Json::exception& error) {
        throw Error(translate("the stored search is damaged: {:.200}", error.what()));
    }
    if (!isInRange(stored.query)) {
        throw Error(translate("the stored search is damaged: it has a value out of range"));
    }
    return stored;
}

Query StoredQuery::asOf(const Catalogue& catalogue, const Picks& picks,
                        std::int64_t currentModel) const {
    Query now = query;
    for (auto* examples : {&now.like, &now.unlike}) {
        for (Example& example : *examples) {
            if (PhotoId* photo = std::get_if<PhotoId>(&example.picture)) {
                *photo = picks.heirOf(*photo);
            }
        }
        std::erase_if(*examples, [&](const Example& example) {
            const PhotoId* photo = std::get_if<PhotoId>(&example.picture);
            return photo != nullptr && catalogue.find(*photo) == nullptr;
        });
    }
    if (currentModel != model) {
        now.forgetTopics();
    }
    return now;
}

} // namespace semblance
