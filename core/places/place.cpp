#include "core/places/place.h"

namespace semblance {

const std::string& Place::name() const {
    for (const std::string* part : {&town, &district, &region}) {
        if (!part->empty()) {
            return *part;
        }
    }
    return country;
}

std::string Place::text() const {
    return country.empty() || name() == country ? name() : name() + ", " + country;
}

} // namespace semblance
