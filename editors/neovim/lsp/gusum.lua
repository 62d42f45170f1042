-- Buffers without a name all have the URI of the folder /, so one is served once it has a name.
local function when_named(buffer, start)
  if vim.api.nvim_buf_get_name(buffer) ~= '' then
    return start()
  end
  -- Not local to the buffer: the first :write removes such autocommands.
  vim.api.nvim_create_autocmd({ 'BufFilePost', 'BufWritePost' }, {
    callback = function()
      if not vim.api.nvim_buf_is_loaded(buffer) then
        return true
      elseif vim.api.nvim_buf_get_name(buffer) ~= '' then
        start()
        return true
      end
    end,
  })
end

-- Neovim's own handler reports a stale edit as applied, and does not check the first version.
local function apply_edit(_, params, context)
  local document = params.edit.documentChanges[1].textDocument
  local buffer = vim.uri_to_bufnr(document.uri)
  if not vim.bo[buffer].modifiable then
    return { applied = false, failureReason = "'modifiable' is off" }
  elseif vim.lsp.util.buf_versions[buffer] > document.version then
    return { applied = false, failureReason = 'the document changed meanwhile' }
  end
  vim.lsp.util.apply_workspace_edit(params.edit, vim.lsp.get_client_by_id(context.client_id).offset_encoding)
  return { applied = true }
end

---@type vim.lsp.Config
return {
  cmd = { 'gusum-lsp', '--stdio' },
  filetypes = { 'markdown', 'text', 'rst', 'html', 'srt', 'vtt', 'quarto', 'rmd' },
  root_markers = { 'gusum.toml', '.git' },
  root_dir = when_named,
  capabilities = {
    experimental = { gusum = { views = true } },
    textDocument = { codeLens = { dynamicRegistration = false } },
    workspace = { codeLens = { refreshSupport = true }, workspaceEdit = { documentChanges = true } },
  },
  handlers = {
    ['gusum/summary'] = function(_, summary, context)
      require('gusum.float').open(summary, context.client_id)
    end,
    ['gusum/status'] = function(_, status)
      require('gusum.float').follow(status)
    end,
    ['workspace/applyEdit'] = apply_edit,
    ['workspace/codeLens/refresh'] = function(_, _, context)
      require('gusum.lenses').refresh(context.client_id)
      return vim.NIL
    end,
  },
}
