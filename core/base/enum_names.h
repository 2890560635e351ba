// The names that an enumeration's values have in files, in JSON and on the command line.
#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <optional>

namespace flowsieve {

/// Lists the names in the order of the enumerators, which must count from 0.
template <typename Enum, std::size_t Count>
struct EnumNames
{
    std::array<const char*, Count> names;

    QString operator()(Enum value) const { return QString::fromLatin1(names.at(std::size_t(value))); }

    template <std::size_t Fewer>
    constexpr EnumNames<Enum, Fewer> first() const
    {
        EnumNames<Enum, Fewer> some{};
        std::copy_n(names.begin(), Fewer, some.names.begin());
        return some;
    }

    std::optional<Enum> parse(QStringView name) const
    {
        for (std::size_t index = 0; index < Count; ++index) {
            if (name.compare(QLatin1String(names[index]), Qt::CaseInsensitive) == 0)
                return static_cast<Enum>(index);
        }
        return std::nullopt;
    }
};

} // namespace flowsieve
