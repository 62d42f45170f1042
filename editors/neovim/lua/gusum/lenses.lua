-- Keeps lenses current, which each version of Neovim needs different help with.
local M = {}

function M.enable(buffer)
  if vim.lsp.codelens.enable then
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  else
    vim.lsp.codelens.refresh({ bufnr = buffer })
  end
end

function M.refresh(client_id)
  local client = vim.lsp.get_client_by_id(client_id)
  if vim.lsp.codelens.enable then
    -- 0.12 ignores a refresh in a buffer that was ever edited: it keeps its spent timer.
    pcall(function()
      for buffer in pairs(client.attached_buffers) do
        local provider = vim.lsp._capability.all.codelens.active[buffer]
        if provider then
          provider:reset_timer()
        end
      end
    end)
    vim.lsp.codelens.on_refresh(nil, nil, { client_id = client_id })
    return
  end
  for buffer in pairs(client and client.attached_buffers or {}) do
    local params = { textDocument = vim.lsp.util.make_text_document_params(buffer) }
    local tick = vim.b[buffer].changedtick
    client:request('textDocument/codeLens', params, function(...)
      if vim.api.nvim_buf_is_loaded(buffer) and vim.b[buffer].changedtick == tick then
        vim.lsp.codelens.on_codelens(...)
      end
    end, buffer)
  end
end

return M
