#include "core/model/model_file.h"

#include "core/base/error.h"
#include "core/model/bounded_cbor.h"
#include "core/numeric/cbor.h"

#include <QCryptographicHash>
#include <QFile>

namespace flowsieve {

namespace {

constexpr QByteArrayView signature = "FlowSieve model";
/// Stands for the file's layout, and for every constant that scoring uses and the file does not hold.
constexpr char modelVersion = 1;
constexpr qsizetype checksumStart = signature.size() + 1;
constexpr qsizetype contentStart = checksumStart + 32;
constexpr qint64 mostModelMebibytes = 512;

QByteArray checksumOf(QByteArrayView content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256);
}

/// A stage that is the same as that of the member before is left out.
QCborMap saveMember(const TrainedMember& member, const TrainedMember& before)
{
    QCborMap saved{{"scorer", member.scorer->save()}};
    if (member.encoding != before.encoding)
        saved.insert(QStringLiteral("encoding"), member.encoding->save());
    if (member.encoder && member.encoder != before.encoder)
        saved.insert(QStringLiteral("encoder"), member.encoder->save());
    return saved;
}

/// A small file could otherwise make each scored row take megabytes. No table has enough columns to get here.
Encoding loadBoundedEncoding(const QCborValue& saved)
{
    constexpr std::size_t mostModelFields = 1100;
    Encoding encoding = Encoding::load(saved.toMap());
    expectIntact(encoding.fields().size() <= mostModelFields && encoding.width() <= widestSavedRow);
    return encoding;
}

TrainedMember loadMember(const Member& member, const QCborValue& saved, TrainedMember trained)
{
    if (saved["encoding"].isMap() || !trained.encoding)
        trained = {std::make_shared<Encoding>(loadBoundedEncoding(saved["encoding"]))};
    const std::size_t inputs = trained.encoding->width();
    if (member.space == Space::Raw)
        trained.encoder.reset();
    else if (saved["encoder"].isArray() || !trained.encoder)
        trained.encoder = std::make_shared<Network>(Network::load(saved["encoder"], inputs));
    trained.scorer = member.kind->load(saved["scorer"].toMap(),
                                       {inputs, trained.encoder ? trained.encoder->outputs() : inputs});
    return trained;
}

} // namespace

Model modelFromCbor(const QCborValue& saved)
{
    expectIntact(saved["settings"].isMap());
    Model model{Settings::fromJson(saved["settings"].toMap().toJsonObject())};
    expectIntact(model.settings.detectors.size() == 1);
    TrainedMember trained;
    for (qsizetype index = 0; const Member& member : model.detector().members) {
        trained = loadMember(member, saved["members"][index++], trained);
        model.members.push_back(trained);
    }
    model.combination = Combination::load(model.detector(), saved["combination"]);
    model.drift = Drift::load(saved["fields"]);
    const QCborValue origin = saved["trained_on"];
    const auto rowsIn = [&](const char* key) {
        return qint64(countFrom(origin[key], 0, std::numeric_limits<Row>::max()));
    };
    model.provenance = {origin["files"].toVariant().toStringList(), rowsIn("rows"),
                        origin["labelled"].toBool(), origin["notes"].toVariant().toStringList()};
    model.provenance.fileRows = rowsIn("file_rows");
    model.provenance.capture = CaptureOptions::fromJson(origin["capture"].toJsonValue());
    model.provenance.chosen = {origin["chosen"].toMap().toJsonObject()};
    if (saved["normal"].isMap()) {
        loadBoundedEncoding(saved["normal"]["encoding"]);
        model.normal = std::make_shared<NormalTraffic>(NormalTraffic::load(saved["normal"]));
    }
    return model;
}

QCborMap modelToCbor(const Model& model)
{
    QCborArray members;
    for (std::size_t index = 0; index < model.members.size(); ++index) {
        members.append(
            saveMember(model.members[index], index > 0 ? model.members[index - 1] : TrainedMember()));
    }
    const Provenance& origin = model.provenance;
    return {
        {"settings", QCborMap::fromJsonObject(model.settings.toJson())},
        {"members", members},
        {"combination", model.combination.save()},
        {"fields", model.drift.save()},
        {"trained_on",
         QCborMap{
             {"files", QCborArray::fromStringList(origin.files)},
             {"file_rows", origin.fileRows},
             {"rows", origin.trainingRows},
             {"capture", origin.capture ? QCborMap::fromJsonObject(origin.capture->toJson()) : QCborValue()},
             {"chosen", QCborMap::fromJsonObject(origin.chosen.lists)},
             {"labelled", origin.labelled},
             {"notes", QCborArray::fromStringList(origin.notes)}}},
        {"normal", model.normal ? QCborValue(model.normal->save()) : QCborValue(nullptr)},
    };
}

QByteArray modelToBytes(const Model& model)
{
    // Filters often name hosts, and scoring has no use for them.
    Model shared = model;
    shared.settings.trainIf = shared.settings.testIf = shared.settings.excludeIf = QString();
    const QByteArray content = QCborValue(modelToCbor(shared)).toCbor();
    return signature.toByteArray() + modelVersion + checksumOf(content) + content;
}

Model modelFromBytes(const QByteArray& bytes, const QString& name)
{
    if (!bytes.startsWith(signature))
        throw Error({name}, Tr::tr("This is not a FlowSieve model. Make one with \"flowsieve-cli train\"."));
    if (bytes.size() > signature.size() && bytes[signature.size()] > modelVersion)
        throw Error({name}, Tr::tr("This model was saved by a newer FlowSieve. Update FlowSieve to use it."));
    const QByteArray content = bytes.mid(contentStart);
    if (bytes.mid(checksumStart, contentStart - checksumStart) != checksumOf(content))
        throw Error({name}, Tr::tr("The model is damaged or cut short: its checksum does not match."));
    try {
        return modelFromCbor(parseBoundedCbor(content).value_or(QCborValue()));
    } catch (const Error& error) {
        throw Error({name}, error.message());
    }
}

Model readModel(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error({path}, Tr::tr("Cannot open the model: %1.").arg(file.errorString()));
    // A huge log given by mistake is refused by its first bytes.
    QByteArray bytes = file.read(signature.size());
    while (bytes.startsWith(signature)) {
        const QByteArray more = file.read(1 << 20);
        if (more.isEmpty())
            break;
        bytes += more;
        if (std::max(file.size(), qint64{bytes.size()}) > mostModelMebibytes << 20)
            throw Error({path},
                        Tr::tr("No model is larger than %1 MiB, and this file is.").arg(mostModelMebibytes));
    }
    return modelFromBytes(bytes, path);
}

} // namespace flowsieve
