// What a workbook is made of: zip, by libzip, and XML, by Expat.
#include <expat.h>
#include <zip.h>

#include <memory>
#include <new>

#include "base/system.hpp"

namespace coinwise {
namespace {

struct XmlTokens {
    XML_Parser parser;
    std::string text;
    bool is_out_of_memory = false;

    /// No exception may pass through Expat, which is C.
    static void add(void* self, char kind, std::string_view token) {
        auto& tokens = *static_cast<XmlTokens*>(self);
        try {
            (tokens.text += kind).append(token) += '\0';
        } catch (const std::bad_alloc&) {
            tokens.is_out_of_memory = true;
            XML_StopParser(tokens.parser, XML_FALSE);
        }
    }
};

}  // namespace

Unzipped unzip(std::string_view archive, const std::string& member, std::size_t most_bytes) {
    using Status = Unzipped::Status;
    zip_source_t* source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    if (source == nullptr) throw std::bad_alloc();
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
        zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!zip) {
        zip_source_free(source);
        return {Status::damaged};
    }
    zip_stat_t entry;
    if (zip_stat(zip.get(), member.c_str(), ZIP_FL_NOCASE, &entry) != 0) return {Status::missing};
    if (entry.size > most_bytes) return {Status::too_large};

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip.get(), entry.index, 0), zip_fclose);
    std::string bytes(entry.size, '\0');
    char more = 0;  // only a read past the end compares the checksum
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &more, 1) != 0) {
        return {Status::damaged};
    }
    return {Status::whole, std::move(bytes)};
}

std::optional<std::string> xml_tokens(std::string_view bytes) {
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                         XML_ParserFree);
    if (!parser) throw std::bad_alloc();
    XmlTokens tokens{parser.get()};
    XML_SetUserData(parser.get(), &tokens);
    XML_SetElementHandler(
        parser.get(),
        [](void* self, const char* name, const char** attributes) {
            XmlTokens::add(self, '<', name);
            for (; *attributes != nullptr; attributes += 2) {
                XmlTokens::add(self, '@', attributes[0]);
                XmlTokens::add(self, '=', attributes[1]);
            }
        },
        [](void* self, const char* /*name*/) { XmlTokens::add(self, '>', ""); });
    XML_SetCharacterDataHandler(parser.get(), [](void* self, const char* text, int size) {
        XmlTokens::add(self, '\'', {text, static_cast<std::size_t>(size)});
    });
    XML_SetStartDoctypeDeclHandler(parser.get(), [](void* self, auto... /*declaration*/) {
        XML_StopParser(static_cast<XmlTokens*>(self)->parser, XML_FALSE);
    });
    const XML_Status status =
        XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), XML_TRUE);
    if (tokens.is_out_of_memory) throw std::bad_alloc();
    if (status != XML_STATUS_OK) return std::nullopt;
    return std::move(tokens.text);
}

}  // namespace coinwise
