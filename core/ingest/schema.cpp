#include "core/ingest/schema.h"

#include <algorithm>

namespace flowsieve {

std::vector<Field> Schema::fields() const
{
    std::vector<Field> all(columns.size());
    std::ranges::transform(columns, all.begin(), &PlannedColumn::field);
    return all;
}

Schema planSchema(const Layout& layout, const Source& source)
{
    Schema schema;
    for (const QString& name : layout.names) {
        PlannedColumn column{{name}, schema.columns.size()};
        if (const DialectColumn* known = layout.dialect ? layout.dialect->find(name) : nullptr)
            column.field = {name, known->field.role, known->field.meaning};
        for (const Field& known : source.knownFields) {
            if (sameName(known.name, name))
                column.field = known;
        }
        schema.columns.push_back(column);
    }
    return schema;
}

} // namespace flowsieve
