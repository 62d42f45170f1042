local M = {}

local function attach(buffer, keys)
  require('gusum.lenses').enable(buffer)
  for key, direction in pairs(keys and { [']k'] = 'next', ['[k'] = 'previous' } or {}) do
    vim.keymap.set('n', key, function()
      require('gusum.command').step(direction .. 'KeySentence', vim.v.count1)
    end, { buffer = buffer, desc = 'GUSUM: ' .. direction .. ' key sentence' })
  end
end

-- The server knows a document by its name, so after :file or :saveas it is opened anew.
local function follow_renaming(group)
  vim.api.nvim_create_autocmd('BufFilePre', {
    group = group,
    callback = function(event)
      for _, client in ipairs(vim.lsp.get_clients({ name = 'gusum', bufnr = event.buf })) do
        vim.lsp.buf_detach_client(event.buf, client.id)
        vim.schedule(function()
          if vim.api.nvim_buf_is_loaded(event.buf) and vim.api.nvim_buf_get_name(event.buf) ~= '' then
            vim.lsp.buf_attach_client(event.buf, client.id)
          end
        end)
      end
    end,
  })
end

local function set_highlight()
  vim.api.nvim_set_hl(0, '@lsp.type.keySentence', { bold = true, underdotted = true, default = true })
end

---@param options? { cmd?: string[], filetypes?: string[], settings?: table, keys?: boolean }
function M.setup(options)
  options = options or {}
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.notify('GUSUM needs Neovim 0.11 or later', vim.log.levels.ERROR)
  end
  local group = vim.api.nvim_create_augroup('gusum', {})
  vim.api.nvim_create_autocmd('ColorScheme', { group = group, callback = set_highlight })
  vim.api.nvim_create_autocmd('LspAttach', {
    group = group,
    callback = function(event)
      if vim.lsp.get_client_by_id(event.data.client_id).name == 'gusum' then
        attach(event.buf, options.keys ~= false)
      end
    end,
  })
  follow_renaming(group)
  set_highlight()
  vim.lsp.config('gusum', {
    cmd = options.cmd,
    filetypes = options.filetypes,
    settings = options.settings and { gusum = options.settings },
  })
  vim.lsp.enable('gusum')
end

return M
