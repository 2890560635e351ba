#include "core/workspace/filtering.h"

#include "core/workspace/cells.h"

namespace flowsieve {

std::vector<SqlField> sqlFields(const Catalogue& catalogue, const QString& alias)
{
    std::vector<SqlField> fields;
    for (const FilterField& field : filterFields(catalogue.fields)) {
        const QString column = field.isColumn ? catalogue.sqlNames[std::ssize(fields)] : u'_' + field.name;
        fields.push_back(
            {field, {alias + u'.' + column}, column == u"_file" ? catalogue.files : QStringList()});
    }
    return fields;
}

SqlValue viewOfParameter(const BoundSql::Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return std::string_view(*text);
    if (const auto* address = std::get_if<Address>(&value))
        return QByteArrayView(address->bytes);
    return std::get<double>(value);
}

void addFilterFunctions(Database& database)
{
    database.addFunction("folded_text", Database::Text,
                         [](const SqlValue& cell) { return caseFolded(cellText(cell)); });
    database.addFunction("address_bytes", Database::Bytes, [](const SqlValue& cell) {
        const std::optional<Address> address = Address::parse(cellText(cell));
        return address ? std::string(address->bytes.begin(), address->bytes.end()) : std::string();
    });
}

} // namespace flowsieve
