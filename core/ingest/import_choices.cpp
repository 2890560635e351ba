#include "core/ingest/import_choices.h"

#include "core/base/output_file.h"
#include "core/base/random.h"
#include "core/ingest/dialect.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace flowsieve {

namespace {

QString choicesPath(const QString& folder, QStringList header)
{
    for (QString& name : header)
        name = nameKey(name);
    header.sort();
    return QDir(folder).filePath(QStringLiteral("%1.json").arg(
        qulonglong(stableHash(header.join(u',').toStdString())), 16, 16, QChar(u'0')));
}

QStringList without(QStringList values, const QStringList& unwanted)
{
    values.removeIf([&](const QString& value) { return unwanted.contains(value, Qt::CaseInsensitive); });
    return values;
}

} // namespace

ImportChoices ImportChoices::overriddenBy(const ImportChoices& later) const
{
    ImportChoices merged = *this;
    const bool otherLabel = !later.labelColumn.isEmpty() || later.roles.values().contains(Role::Label);
    if (otherLabel)
        merged.labelColumn = later.labelColumn;
    for (const auto [name, role] : roles.asKeyValueRange()) {
        if (otherLabel && role == Role::Label)
            merged.roles.remove(name);
    }
    for (const auto [name, role] : later.roles.asKeyValueRange()) {
        merged.roles.removeIf([&laterName = name](auto entry) { return sameName(entry.key(), laterName); });
        merged.roles.insert(name, role);
        if (!otherLabel && sameName(name, labelColumn))
            merged.labelColumn.clear();
    }
    const QStringList restated = later.benignValues + later.attackValues + later.unlabelledValues;
    merged.benignValues = without(benignValues, restated) + later.benignValues;
    merged.attackValues = without(attackValues, restated) + later.attackValues;
    merged.unlabelledValues = without(unlabelledValues, restated) + later.unlabelledValues;
    merged.dateOrder = later.dateOrder ? later.dateOrder : dateOrder;
    merged.decimalMark = later.decimalMark ? later.decimalMark : decimalMark;
    return merged;
}

void ImportChoices::save(const QString& path) const
{
    QMap<QString, Role> all = roles;
    if (!labelColumn.isEmpty())
        all.insert(labelColumn, Role::Label);
    QJsonArray columns;
    for (const auto [name, role] : all.asKeyValueRange())
        columns.append(QJsonObject{{"name", name}, {"role", roleNames(role)}});

    QJsonObject json{{"columns", columns},
                     {"benign", QJsonArray::fromStringList(benignValues)},
                     {"attack", QJsonArray::fromStringList(attackValues)},
                     {"unlabelled", QJsonArray::fromStringList(unlabelledValues)}};
    if (dateOrder)
        json["date_order"] = dateOrderNames(*dateOrder);
    if (decimalMark)
        json["decimal_mark"] = decimalMarkNames(*decimalMark);

    OutputFile file(path);
    file.write(QJsonDocument(json).toJson().toStdString());
    file.commit();
}

ImportChoices ImportChoices::load(const QString& path)
{
    const Dialect dialect = Dialect::load(path);
    ImportChoices choices = dialect.choices();
    for (const DialectColumn& column : dialect.columns) {
        if (column.field.role == Role::Label)
            choices.labelColumn = column.field.name;
        else
            choices.roles.insert(column.field.name, column.field.role);
    }
    return choices;
}

void rememberChoices(const QString& folder, const QStringList& header, const ImportChoices& choices)
{
    if (static const ImportChoices none; choices == none) {
        QFile::remove(choicesPath(folder, header));
        return;
    }
    QDir().mkpath(folder);
    choices.save(choicesPath(folder, header));
}

std::optional<ImportChoices> rememberedChoices(const QString& folder, const QStringList& header)
{
    if (folder.isEmpty() || !QFile::exists(choicesPath(folder, header)))
        return std::nullopt;
    return ImportChoices::load(choicesPath(folder, header));
}

} // namespace flowsieve
