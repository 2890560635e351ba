#include "core/ingest/dialect.h"

#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

/// Naming the resource makes the linker take it from the static library. The macro needs the global
/// namespace.
static QDir builtInDialects()
{
    Q_INIT_RESOURCE(dialects);
    return {QStringLiteral(":/dialects")};
}

namespace flowsieve {

namespace {

/// "srcIP Addr" becomes "src_ip_addr".
QString wordsOf(const QString& name)
{
    static const QRegularExpression gap(QStringLiteral("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})"));
    return name.split(gap, Qt::SkipEmptyParts).join(u'_').toLower();
}

class DialectFile
{
public:
    explicit DialectFile(QString path)
        : m_path(std::move(path))
    {}

    Dialect read() const
    {
        const QJsonObject json = object();
        checkKeys(json, {"name", "about", "extends", "signature", "widths", "columns", "benign", "attack",
                         "unlabelled", "benign_pattern", "attack_pattern", "date_order", "decimal_mark",
                         "footer", "closed"});
        Dialect dialect = json.contains(u"extends") ? base(json["extends"].toString()) : Dialect();
        dialect.name = json["name"].toString(QFileInfo(m_path).completeBaseName());
        dialect.signature = strings(json["signature"]);
        dialect.widths.clear();
        for (const QJsonValue column : list(json["columns"]))
            addColumn(dialect, column.isString() ? QJsonObject{{"name", column}} : column.toObject());
        for (const QJsonValue width : list(json["widths"])) {
            if (width.toInt() < 1 || width.toInt() > std::ssize(dialect.columns))
                fail(Tr::tr("A width must be between 1 and the number of columns."));
            dialect.widths.push_back(width.toInt());
        }
        dialect.labels.benign += strings(json["benign"]);
        dialect.labels.attack += strings(json["attack"]);
        dialect.labels.unlabelled += strings(json["unlabelled"]);
        readPattern(json["benign_pattern"], dialect.labels.benignPattern);
        readPattern(json["attack_pattern"], dialect.labels.attackPattern);
        readPattern(json["footer"], dialect.footer);
        readName(json["date_order"], dateOrderNames, dialect.dateOrder);
        readName(json["decimal_mark"], decimalMarkNames, dialect.decimalMark);
        dialect.closed = json["closed"].toBool(dialect.closed);
        return dialect;
    }

private:
    [[noreturn]] void fail(const QString& message, qint64 line = 0) const
    {
        throw Error({m_path, line}, message);
    }

    QJsonObject object() const
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            fail(Tr::tr("The file cannot be read: %1.").arg(file.errorString()));
        constexpr qint64 largest = 1 << 22;
        const QByteArray text = file.read(largest);
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(text, &error);
        if (!document.isObject()) {
            fail(Tr::tr("This is not a JSON object (%1).").arg(error.errorString()),
                 text.left(error.offset).count('\n') + 1);
        }
        return document.object();
    }

    Dialect base(const QString& name) const
    {
        const QString path = builtInDialects().filePath(name + QStringLiteral(".json"));
        if (!path.startsWith(u':') || !QFile::exists(path))
            fail(Tr::tr("There is no built-in dialect “%1” to extend.").arg(name));
        return Dialect::load(path);
    }

    void addColumn(Dialect& dialect, const QJsonObject& json) const
    {
        checkKeys(json,
                  {"name", "also", "pattern", "role", "meaning", "case", "looks_like", "only", "except"});
        DialectColumn column{.field = {json["name"].toString(), Role::Number},
                             .only = json["only"].toString(),
                             .except = json["except"].toString()};
        if (column.field.name.isEmpty())
            fail(Tr::tr("A column has no name."));
        readName(json["role"], roleNames, column.field.role);
        readName(json["meaning"], meaningNames, column.field.meaning);
        readName(json["case"], letterCaseNames, column.letterCase);
        readPattern(json["pattern"], column.pattern);
        readPattern(json["looks_like"], column.looksLike);
        for (const QString& spelling : strings(json["also"]) + QStringList{column.field.name})
            dialect.columnOfKey.insert(nameKey(spelling), dialect.columns.size());
        dialect.columns.push_back(std::move(column));
    }

    void checkKeys(const QJsonObject& json, const QStringList& known) const
    {
        for (const QString& key : json.keys()) {
            if (!known.contains(key))
                fail(Tr::tr("The key “%1” is not one of: %2.").arg(key, known.join(u", ")));
        }
    }

    QJsonArray list(const QJsonValue& value) const
    {
        if (!value.isArray() && !value.isUndefined())
            fail(Tr::tr("“%1” must be a list in square brackets.").arg(value.toVariant().toString()));
        return value.toArray();
    }

    QStringList strings(const QJsonValue& value) const
    {
        return QVariant(list(value).toVariantList()).toStringList();
    }

    void readPattern(const QJsonValue& value, std::optional<QRegularExpression>& target) const
    {
        if (value.isUndefined())
            return;
        target.emplace(value.toString(), QRegularExpression::CaseInsensitiveOption);
        if (!target->isValid())
            fail(Tr::tr("The pattern “%1” is not valid: %2.").arg(value.toString(), target->errorString()));
    }

    template <typename Names, typename Target>
    void readName(const QJsonValue& value, const Names& names, Target& target) const
    {
        if (value.isUndefined())
            return;
        const auto parsed = names.parse(value.toString());
        if (!parsed) {
            QStringList known(names.names.begin(), names.names.end());
            known.removeAll(QString());
            fail(Tr::tr("“%1” is not one of: %2.").arg(value.toString(), known.join(u", ")));
        }
        const auto enumerator = *parsed;
        target = enumerator;
    }

    QString m_path;
};

std::vector<Dialect> dialectsIn(const QDir& folder)
{
    std::vector<Dialect> dialects;
    for (const QFileInfo& file : folder.entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Name))
        dialects.push_back(Dialect::load(file.filePath()));
    std::ranges::sort(dialects, {}, [](const Dialect& dialect) {
        return std::pair(-dialect.signature.size(), dialect.name);
    });
    return dialects;
}

} // namespace

const DialectColumn* Dialect::find(const QString& columnName) const
{
    if (const auto known = columnOfKey.find(nameKey(columnName)); known != columnOfKey.end())
        return &columns[*known];
    QString words;
    const auto matching = std::ranges::find_if(columns, [&](const DialectColumn& column) {
        if (column.pattern && words.isEmpty())
            words = wordsOf(columnName);
        return column.pattern && words.contains(*column.pattern);
    });
    return matching == columns.end() ? nullptr : &*matching;
}

ImportChoices Dialect::choices() const
{
    return {.benignValues = labels.benign,
            .attackValues = labels.attack,
            .unlabelledValues = labels.unlabelled,
            .dateOrder = dateOrder,
            .decimalMark = decimalMark};
}

Dialect Dialect::load(const QString& path)
{
    return DialectFile(path).read();
}

Dialects::Dialects(const QString& userFolder)
{
    static const Dialect commonNames =
        Dialect::load(builtInDialects().filePath(QStringLiteral("common-names.json")));
    static const std::vector<Dialect> builtIn = dialectsIn(builtInDialects());
    m_commonNames = commonNames;
    if (!userFolder.isEmpty())
        m_dialects = dialectsIn(userFolder);
    std::ranges::copy(builtIn, std::back_inserter(m_dialects));
}

const Dialect* Dialects::recognise(const QStringList& header) const
{
    QStringList keys;
    std::ranges::transform(header, std::back_inserter(keys), nameKey);
    const auto found = std::ranges::find_if(m_dialects, [&](const Dialect& dialect) {
        const auto inHeader = [&](const QString& name) {
            const QString wanted = nameKey(name);
            const QStringList spellings =
                dialect.columnOfKey.keys(dialect.columnOfKey.value(wanted, dialect.columns.size()));
            return keys.contains(wanted)
                   || std::ranges::any_of(spellings, [&](const QString& key) { return keys.contains(key); });
        };
        return !dialect.signature.isEmpty() && std::ranges::all_of(dialect.signature, inHeader);
    });
    return found == m_dialects.end() ? nullptr : &*found;
}

} // namespace flowsieve
