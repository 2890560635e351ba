#include "core/table/field.h"

namespace flowsieve {

Storage Field::storage() const
{
    const bool port = meaning == Meaning::SourcePort || meaning == Meaning::TargetPort;
    const bool numbers = role == Role::Number || role == Role::Time || role == Role::Context
                         || (role == Role::Identifier && port);
    return numbers ? Storage::Numbers : Storage::Text;
}

bool sameName(QStringView a, QStringView b)
{
    const auto bare = [](QStringView name) {
        return name.toString().toCaseFolded().remove(u' ').remove(u'_');
    };
    return bare(a) == bare(b);
}

} // namespace flowsieve
